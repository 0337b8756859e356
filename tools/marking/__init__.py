"""Take a class from its list to hand-outs, and from returned notebooks to marks.

A mark is right, or its row says why a person must look. docs/marking.md is the guide.

nbgrader strips the solutions, keeps the marks, writes the feedback and serves Formgrader.
`mark` goes through these files in order:

arrivals, owners, returns     read the download, say whose each file is, and file it
assignment, repair, display   put a notebook's cells back in shape
running, kernel, confined     run it where it can do no harm
doubts, grading               say which lost marks need a person, and store the marks
marks, feedback, proofs       write the CSV file, the students' pages, and the page of proofs
upload                        fill in a copy of a gradebook
"""


class ClassError(Exception):
    """Something that the teacher must put right. The message says what."""
