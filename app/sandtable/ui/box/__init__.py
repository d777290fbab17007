"""Check against my box: the guided pass, the bots' cards, and the list of corrections."""
