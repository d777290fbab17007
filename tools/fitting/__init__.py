"""Fits the search bot's weights: games are played and recorded, then weights fitted to them."""
