"""Hosting, joining and playing a game over a network."""
