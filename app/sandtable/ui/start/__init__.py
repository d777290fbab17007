"""The start screen: a new game, the lessons, and the games to go on with."""
