"""The map and what stands on it, for any game. `view.BoardView` is the way in."""
