"""A learner's own copies of the lessons. This package needs only the standard library.

`records` tells a lesson's cells from the learner's, `merging` carries the learner's work into a
newer lesson, `lost_names` finds what that work needs from the old one, and `folder` reads and
writes the files.
"""
