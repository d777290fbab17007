"""Running a match for the window: the controller, and what gestures and previews mean."""
