"""Sandtable: a desktop table for historical board games."""

__version__ = "0.2.0"
