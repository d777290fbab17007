"""Hints and reviews: the search bot's judgement, put to a person's use."""
