"""Draws a game's map from real geography. See docs/maps.md."""
