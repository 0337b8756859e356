"""Part a learner's answer from its check, for the book and the slides."""

from lattice_lab.course.cells import CHECK


def split_at_check(code: str) -> tuple[str, str]:
    r"""The code above the first check, which is the answer, and the rest.

    >>> split_at_check("guess = 20\n\nexercises.check('routes', guess)")
    ('guess = 20', "exercises.check('routes', guess)")
    """
    start = check.start() if (check := CHECK.search(code)) else len(code)
    return code[:start].rstrip(), code[start:]
