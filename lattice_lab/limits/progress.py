"""A progress bar that appears only once work has lasted long enough to need one.

It is a line of text that rubs itself out. A widget would leave an error in a saved notebook.
"""

import os
import sys
import time
from collections.abc import Iterable, Iterator, Sized
from typing import TypeVar

from . import installed

PATIENCE_SECONDS = 2.0
_SHARE_DONE = "{desc}: {percentage:.0f}% |{bar:20}| about {remaining} left"
_NUMBER_DONE = "{desc}: {n:,} so far"

Item = TypeVar("Item")


def progress(items: Iterable[Item], label: str) -> Iterator[Item]:
    """Yield the items, with a bar from the moment that the loop has lasted two seconds.

    >>> list(progress(range(3), "counting"))
    [0, 1, 2]
    """
    deadline = time.monotonic() + PATIENCE_SECONDS
    remaining, is_wanted = iter(items), not os.environ.get("TQDM_DISABLE")
    for done, item in enumerate(remaining, start=1):
        yield item
        if time.monotonic() >= deadline and is_wanted and installed("tqdm"):
            from tqdm import tqdm  # slow to import, and most calls never get here

            total = len(items) if isinstance(items, Sized) else None
            file = sys.stdout if "ipykernel" in sys.modules else sys.stderr  # Jupyter's is red
            text = _SHARE_DONE if total else _NUMBER_DONE
            options = {"desc": label, "total": total, "initial": done, "bar_format": text}
            yield from tqdm(remaining, **options, leave=False, file=file, position=0)
            return
