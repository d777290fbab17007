"""Runs a lesson file against a match of any game. docs/content.md describes the file."""
