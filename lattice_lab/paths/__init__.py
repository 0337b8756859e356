"""Paths across a grid: the grid itself, and ways to count, list and sample its paths."""
