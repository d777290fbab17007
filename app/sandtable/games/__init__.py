"""One package a game. Each registers through the `sandtable.games` entry point."""
