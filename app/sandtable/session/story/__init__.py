"""Telling a seat what has happened: turns, dice, turning points and the ends of rounds."""
