"""Lessons and player aids at the window."""
