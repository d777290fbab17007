"""What a simple game need not write for itself: turn order, file format and looks."""
