"""The table screen, which joins the map and the panels to the controller."""
