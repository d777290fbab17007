"""Qt item models over a match."""
