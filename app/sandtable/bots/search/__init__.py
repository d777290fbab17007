"""The bot that plans a turn by trying many, in any game."""
