"""What every game stands on: positions, commands, Decisions, chance and the match."""
