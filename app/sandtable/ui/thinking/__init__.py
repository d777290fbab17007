"""Searching in other processes, so that the window stays smooth."""
