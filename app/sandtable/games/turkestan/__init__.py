"""Turkestan: Russia against the Khanates, built round a sheet of errata and optional rules."""

from sandtable.games.turkestan.game import Turkestan

__all__ = ["Turkestan"]
