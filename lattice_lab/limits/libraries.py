"""Whether another library can be used. This is the only place that decides.

Importing the package loads the standard library alone. A call imports what it needs, when it
needs it, and with nothing installed (as in the book's pages) it uses the methods in `plain`.
"""

from functools import cache
from importlib.util import find_spec


@cache
def installed(*names: str) -> bool:
    """Can all these libraries be imported? Asking does not load them.

    >>> installed("numpy", "gmpy2"), installed("no_such_library")
    (True, False)
    """
    return all(find_spec(name) is not None for name in names)
