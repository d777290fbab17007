"""All of Qt. Nothing here names a game."""
