"""The HTML of a picture, with or without controls."""

import json
from collections.abc import Sequence
from html import escape
from math import sqrt

from lattice_lab import Grid
from lattice_lab.widgets.explorer import Explorer

from .controls import dial_html, label_of
from .frames import Frame
from .positions import Dial

_PHONE = "screen and (max-width: 640px)"  # as in book.css
_RUN_IT = '<a href="../start.html#on-your-own-computer">run the notebook</a>'


def still_html(frame: Frame, folder: str) -> str:
    """The browser fetches only the picture that suits its width. The link leads to the wide one.

    Paper has an image of its own. One that changed its shape while the pages were being counted
    would push the end of the lesson off the last. It is not lazy, since printing may not wait.
    """
    wide, narrow = (
        '="{}{}" width="{}" height="{}"'.format(folder, view["file"], *view["size"])
        for view in (frame["wide"], frame["narrow"])
    )
    (width, height), (narrow_width, narrow_height) = frame["wide"]["size"], frame["narrow"]["size"]
    # Setting n panels side by side, and not stacked, makes a picture about n² times as wide.
    panels = max(1, round(sqrt(width / height * narrow_height / narrow_width)))
    return (
        f'<div class="book-picture"><div class="book-stage"><picture>'
        f'<source media="{_PHONE}" srcset{narrow}>'
        f'<img src{wide} alt="{escape(frame["description"])}" loading="lazy"></picture></div>'
        f'<img class="book-on-paper" src{wide} alt="" fetchpriority="low">'
        f'<a class="book-enlarge" href="{folder}{frame["wide"]["file"]}" '
        f'data-width="{width}" data-height="{height}" data-panels="{panels}">Enlarge</a></div>'
    )


def explorer_html(
    explorer: Explorer, dials: Sequence[Dial], frames: Sequence[Frame], folder: str, key: str
) -> str:
    """The controls are disabled until the script has taken charge of them."""
    notes = " ".join(_notes(explorer, dials))
    note = f'<p class="book-note">{notes}</p>' if notes else ""
    still = still_html(frames[first_frame(dials)], folder)
    if not dials:
        return still + note
    controls = "".join(dial_html(dial, f"{key}-{i}") for i, dial in enumerate(dials))
    return (
        f'<div class="book-explorer" id="{key}" data-folder="{folder}">'
        f'<fieldset disabled aria-label="The controls of the next picture">{controls}</fieldset>'
        f"{still}{note}{data_html(frames)}</div>"
    )


def first_frame(dials: Sequence[Dial]) -> int:
    """The number of the frame in which every dial is at its start."""
    number = 0
    for dial in dials:
        number = number * len(dial.values) + dial.start
    return number


def data_html(data: object) -> str:
    """Data for the page's scripts. No text in it can end the element."""
    listing = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    return f'<script type="application/json">{listing}</script>'


def _notes(explorer: Explorer, dials: Sequence[Dial]) -> list[str]:
    notes, stuck = [], []
    if any(dial.kind == "x" for dial in dials):
        notes.append("Tap or click the picture to choose a point, or use the sliders.")
    for dial in dials:
        if dial.kind == "dig":
            changes = len(dial.readings[-1].split())
            most, extra = ("one change", "second") if changes == 1 else ("two changes", "third")
            notes.append(f"This page holds {most} at a time, so a {extra} undoes the oldest.")
    offers = [
        f"{len(dial.values)} of the {dial.in_notebook:,} positions of <i>{escape(dial.label)}</i>"
        for dial in dials
        if len(dial.values) < dial.in_notebook
    ]
    if offers:
        notes.append(f"This page has {' and '.join(offers)}; the notebook has them all.")
    for name, control in explorer.controls.items():
        if all(dial.control != name for dial in dials):
            label, value = escape(label_of(name, control)), escape(str(control.value))
            is_grid = isinstance(control.value, Grid)
            stuck.append("edit the grid" if is_grid else f"change <i>{label}</i> from “{value}”")
    if stuck:
        notes.append(f"To {' or '.join(stuck)}, {_RUN_IT}.")
    return notes
