"""Edit mode: changing the position by hand, and keeping it as a scenario."""
