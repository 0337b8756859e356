"""The fast twins of `plain`, and the array arithmetic that they share."""
