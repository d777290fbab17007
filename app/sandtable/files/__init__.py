"""Scenarios, saves and where they live."""
