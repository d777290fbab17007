"""Sandtable: a desktop table for historical board games."""

__version__ = "0.1.0"
