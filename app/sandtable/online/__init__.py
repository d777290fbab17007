"""Play over a network: a server that holds the games, and sessions that reach it."""
