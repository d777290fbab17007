"""One game in progress, as each seat may see it and act on it. Nothing here imports Qt."""
