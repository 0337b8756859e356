"""Commands and helpers for the people who work on the course."""
