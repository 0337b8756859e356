"""Carry a learner's work from their copy of a lesson into a newer version of it."""

import secrets
from collections import defaultdict
from typing import NamedTuple

from . import records
from .cells import Cell, Notebook, checked_names, code_of, names_set, text_of
from .lost_names import definitions, take_needed
from .records import RECORD, Given, digest, record_of

_CHANGED = "You had edited a cell that the lesson has since changed. Yours is next, then the new."
_REMOVED = "The next cell is yours. The cell that you edited to make it is no longer in the lesson."
_NEW_START = "Your answer is next. The exercise's own cell has changed, and now begins like this:"
_LOST = "# Update note. Your code below uses this, which your old copy set above it."


class Merged(NamedTuple):
    """The new notebook, how many of its cells are the learner's, and how many got a note."""

    notebook: Notebook
    kept: int
    notes: int


def is_behind(copy: Notebook, lesson: Notebook) -> bool:
    """Has the lesson changed since this copy was made or last updated?"""
    if (record := record_of(lesson)) != record_of(copy):
        return True
    # A teacher may have corrected a cell, and left the record as it was.
    seen = {each.digest for each in record} | {digest(cell) for cell in copy["cells"]}
    cells = [cell for cell in lesson["cells"] if not checked_names(cell)]
    return any(digest(cell) not in seen for cell in cells)


def merge(copy: Notebook, lesson: Notebook) -> Merged:
    """The lesson's cells, with every cell that the learner added or edited at or near its place."""
    new = {cell["id"]: cell for cell in lesson["cells"]}
    origins = _origins(copy["cells"], records.given_cells(copy, record_of(lesson)))
    places = _places(copy["cells"], origins, new)
    at = {place: [cell] for place, cell in new.items()}
    after: dict[str | None, list[Cell]] = defaultdict(list)
    order, last_place, kept = [None, *new], None, 0
    passed: set[str | None] = set()
    out_of_reach = []  # cells that go, or that end up below a cell which they were above
    for cell, origin, place in zip(copy["cells"], origins, places):
        if place:
            last_place = _end_of_split(place, new, places)
            passed.add(place)
        else:
            last_place = _below_its_answers(cell, last_place, new, passed)
        if digest(cell) in (origin and origin.digest, place and digest(new[place])):
            out_of_reach.append(cell)
            continue
        kept += 1
        for later in list(new)[order.index(last_place) :]:
            out_of_reach += [each for each in at[later] + after[later] if each is not new[later]]
        if place:
            at[place] = _edited(cell, origin, new[place])
        else:
            mine = cell if cell.get("id") and cell["id"] not in new else _with_new_id(cell)
            after[last_place] += [_note(_REMOVED), _may_fail(mine)] if origin else [mine]
    cells = after[None] + [cell for place in new for cell in at[place] + after[place]]
    cells = _with_lost_names(cells, new, definitions(out_of_reach))
    metadata = {**copy["metadata"], RECORD: lesson["metadata"][RECORD]}
    notes = sum(map(_is_note, cells)) - sum(map(_is_note, copy["cells"]))
    return Merged({**lesson, "cells": cells, "metadata": metadata}, kept, notes)


def _origins(cells: list[Cell], record: list[Given]) -> list[Given | None]:
    """What each cell began as, or None for one that the learner added.

    A cell is known by its id or, since cutting and pasting it changes that, by its text.
    """
    by_id = {each.id: each for each in record}
    origins = [by_id.pop(cell.get("id", ""), None) for cell in cells]
    by_text = {each.digest: each for each in by_id.values()}
    return [origin or by_text.pop(digest(cell), None) for cell, origin in zip(cells, origins)]


def _places(
    cells: list[Cell], origins: list[Given | None], new: dict[str, Cell]
) -> list[str | None]:
    """The id of the new lesson's cell that each cell stands for, or None. No two get the same."""
    free = dict(new)
    places: list[str | None] = []
    for cell, origin in zip(cells, origins):
        place = origin.lasting_id if origin else ""
        fits = place in free and not _check_different_exercises(cell, free[place])
        places.append(free.pop(place)["id"] if fits else None)
    by_name = {name: place for place, cell in free.items() for name in checked_names(cell)[:1]}
    for index, cell in enumerate(cells):
        if not places[index] and checked_names(cell):
            places[index] = by_name.pop(checked_names(cell)[0], None)
    return places


def _check_different_exercises(one: Cell, other: Cell) -> bool:
    names, other_names = checked_names(one), checked_names(other)
    return bool(names and other_names) and set(names).isdisjoint(other_names)


def _end_of_split(place: str, new: dict[str, Cell], places: list[str | None]) -> str:
    """The last of the new code cells right after this one, which may once have been part of it."""
    ids = list(new)
    for following in ids[ids.index(place) + 1 :]:
        both_are_code = new[place]["cell_type"] == new[following]["cell_type"] == "code"
        if following in places or not both_are_code:
            break
        place = following
    return place


def _below_its_answers(
    cell: Cell, place: str | None, new: dict[str, Cell], passed: set[str | None]
) -> str | None:
    """This place, or a later one if a check would otherwise jump above the answer it checks."""
    names = set(checked_names(cell))
    answers = {each for each in new if each in passed and names & set(checked_names(new[each]))}
    return max({place, *answers}, key=[None, *new].index)


def _edited(mine: Cell, origin: Given | None, new: Cell) -> list[Cell]:
    """The cells that take the place of `new`, given that the learner has their own version."""
    in_its_place = {**mine, "id": new["id"]}
    if not origin or origin.digest == digest(new):
        return [in_its_place]
    if checked_names(new):
        return [_note(f"{_NEW_START}\n\n```python\n{text_of(new)}\n```"), in_its_place]
    # Ours comes last, so that the cells below get the names that they expect.
    return [_note(_CHANGED), _may_fail(_with_new_id(mine)), new]


def _with_lost_names(cells: list[Cell], new: dict[str, Cell], lost: dict[str, str]) -> list[Cell]:
    """Above each cell of the learner's, put back what it uses and no earlier cell now sets."""
    result: list[Cell] = []
    for cell in cells:
        code = code_of(cell)
        if cell != new.get(cell["id"]) and (needed := take_needed(code, lost)):
            note: Cell = {**_note(""), "cell_type": "code", "outputs": [], "execution_count": None}
            note["source"] = "\n\n".join([_LOST, *needed])
            has_note = bool(result) and _is_note(result[-1])
            result.insert(len(result) - has_note, _may_fail(note))
            cell = _may_fail(cell) if any(each.startswith("#") for each in needed) else cell
        result.append(cell)
        for name in names_set(code):
            lost.pop(name, None)
    return result


def _may_fail(cell: Cell) -> Cell:
    """Old code may use a name that has gone. With this tag, Run All Cells goes on past it."""
    if cell["cell_type"] != "code":
        return cell
    metadata = cell.get("metadata", {})
    tags = sorted({*metadata.get("tags", []), "raises-exception"})
    return {**cell, "metadata": {**metadata, "tags": tags}}


def _with_new_id(cell: Cell) -> Cell:
    return {**cell, "id": secrets.token_hex(4)}


def _note(text: str) -> Cell:
    cell = {"cell_type": "markdown", "metadata": {"tags": ["update-note"]}}
    return _with_new_id({**cell, "source": f"**Update note.** {text}"})


def _is_note(cell: Cell) -> bool:
    return "update-note" in cell.get("metadata", {}).get("tags", [])
