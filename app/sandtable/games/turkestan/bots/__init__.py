"""The table bots of both sides."""
