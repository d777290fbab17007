"""The main window: its menus, and moving between the start screen and the table."""
