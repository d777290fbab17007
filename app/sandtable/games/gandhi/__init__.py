"""Gandhi: The Decolonization of British India, 1917-1947."""

from sandtable.games.gandhi.game import Gandhi

__all__ = ["Gandhi"]
