"""Nights of Fire: Battle for Budapest, rebuilt round its player aid."""

from sandtable.games.budapest.game import Budapest

__all__ = ["Budapest"]
