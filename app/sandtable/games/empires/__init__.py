"""Empires of History: WWII, as a referee for the Allies' political options."""

from sandtable.games.empires.game import Empires

__all__ = ["Empires"]
