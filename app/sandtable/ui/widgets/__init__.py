"""Building blocks that know nothing of matches."""
