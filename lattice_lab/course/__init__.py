"""A learner's own copies of the lessons. This package needs only the standard library.

`launch` is the command. `records` tells a lesson's cells from the learner's, `merging` carries
the learner's into a newer lesson, and `mending` makes them work there.
"""
