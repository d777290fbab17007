"""The two screens of the main window: the start screen and the table."""
