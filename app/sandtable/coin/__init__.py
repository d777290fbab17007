"""What the COIN games share: the sequence of play, Operations and the words of a turn."""
