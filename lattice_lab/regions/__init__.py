"""The points that a digit-sum rule lets you reach, found by search and by formula."""
