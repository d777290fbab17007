"""Hint and Review at the table."""
