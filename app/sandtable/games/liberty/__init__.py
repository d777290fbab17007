"""Liberty or Death: The American Insurrection."""

from sandtable.games.liberty.game import Liberty

__all__ = ["Liberty"]
