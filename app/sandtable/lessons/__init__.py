"""Runs a lesson file against a match of any game. docs/lessons.md describes the file."""
