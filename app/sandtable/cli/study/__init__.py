"""Many games between bots: playing them, here or on a cluster, and reporting the results."""
