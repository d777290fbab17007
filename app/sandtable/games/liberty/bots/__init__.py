"""The four non-player factions of the rulebook's section 8."""
