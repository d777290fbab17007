"""The table bots (section 10). They read only their seat's view, and keep no state."""
