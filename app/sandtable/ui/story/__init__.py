"""Showing what has just happened: Events, dice, the ends of rounds, and the whole log."""
