"""Carry a learner's work from their copy of a lesson into a newer version of it."""

import re
import secrets
from collections import defaultdict
from difflib import SequenceMatcher
from itertools import product
from typing import NamedTuple

from . import mending
from .cells import Cell, Notebook, checked_names, code_of, names_read, names_set, tags_of, text_of
from .records import RECORD, Given, digest, given_cells, history, record_of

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
    """Has the lesson changed since this copy was made? Raise ValueError if that cannot be told."""
    if not (record := record_of(lesson)):
        raise ValueError("the original is not this release's")
    if history(lesson) < history(copy) and len(copy["metadata"][RECORD]) > len(record_of(copy)):
        raise ValueError("your copy is newer than this install, so upgrade Lattice Lab")
    if record != record_of(copy):
        return True
    # A teacher may have corrected a cell, and left the record as it was.
    seen = history(copy) | {digest(cell) for cell in copy["cells"]}
    if any(digest(cell) not in seen and not checked_names(cell) for cell in lesson["cells"]):
        return True
    answers = {digest(cell) for cell in lesson["cells"] if checked_names(cell)}
    ids = [cell["id"] for cell in lesson["cells"] if cell["id"] in {each.id for each in record}]
    if answers - seen or ids != [each.id for each in record]:
        raise ValueError("the original was edited. Its author should run tools.refresh_notebooks")
    return False


def merge(copy: Notebook, lesson: Notebook) -> Merged:
    """The lesson's cells, with every cell that the learner added or edited at or near its place."""
    new = {cell["id"]: cell for cell in lesson["cells"]}
    origins = _origins(copy["cells"], given_cells(copy, record_of(lesson)), new)
    places = _places(copy["cells"], origins, new)
    former = set() if record_of(copy) else history(lesson) - set(map(digest, new.values()))
    at = {place: [cell] for place, cell in new.items()}
    after: dict[str | None, list[Cell]] = defaultdict(list)
    above: dict[str, list[Cell]] = {}  # what stood above each of the learner's cells, by its text
    last_place, kept = None, 0
    for index, (cell, origin, place) in enumerate(zip(copy["cells"], origins, places)):
        if place:
            last_place = _end_of_split(place, new, places)
        else:
            last_place = _below_its_answers(cell, last_place, new, places[:index])
        if digest(cell) in {origin and origin.digest, place and digest(new[place]), *former}:
            continue
        cell, kept = mending.with_new_checks(cell, lesson["cells"]), kept + 1
        above[text_of(cell)] = copy["cells"][:index]
        if place:
            at[place] = _edited(cell, origin, new[place])
        else:
            mine = cell if cell.get("id") and cell["id"] not in new else _with_new_id(cell)
            after[last_place] += [_note(_REMOVED), _may_fail(mine)] if origin else [mine]
    cells = after[None] + [cell for place in new for cell in at[place] + after[place]]
    cells = _mended(cells, new, above)
    metadata = {**lesson["metadata"], **copy["metadata"], RECORD: lesson["metadata"][RECORD]}
    notes = sum(map(_is_note, cells)) - sum(map(_is_note, copy["cells"]))
    return Merged({**lesson, "cells": cells, "metadata": metadata}, kept, notes)


def _origins(cells: list[Cell], record: list[Given], new: dict[str, Cell]) -> list[Given | None]:
    """What each cell began as, or None for one that the learner added.

    A cell is known by its id. Pasting it, and some editors, change that. It is then known by its
    text or, if it was edited too, by its neighbours and its likeness to the lesson's cell.
    """
    free, digests = {each.id: each for each in record}, [each.digest for each in record]
    stock = [cell for cell in cells if cell.get("id") in free and digest(cell) in digests]
    ids_hold = all(free[cell["id"]].digest == digest(cell) for cell in stock)
    origins = [free.pop(cell.get("id", ""), None) if ids_hold else None for cell in cells]
    texts = [origin.digest if origin else digest(cell) for cell, origin in zip(cells, origins)]
    runs = SequenceMatcher(None, texts, digests, autojunk=False).get_opcodes()
    near = [(i, each) for _, a, b, c, d in runs for i in range(a, b) for each in record[c:d]]
    anywhere = product(range(len(cells)), record)
    same = [(i, each) for i, each in [*near, *anywhere] if texts[i] == each.digest]
    near = [(i, each) for i, each in near if not origins[i] and texts[i] not in digests]
    likeness = {(i, each): _likeness(cells[i], new.get(each.lasting_id)) for i, each in near}
    if len(free) == len(record):  # with no ids at all, a cell in another's very place is that cell
        for _, a, b, c, d in (run for run in runs if run[2] - run[1] == run[4] - run[3]):
            likeness |= {p: likeness.get(p, 0) + 0.5 for p in zip(range(a, b), record[c:d])}
    alike = sorted((p for p in near if likeness[p] > 0.4), key=lambda pair: -likeness[pair])
    for index, each in same + alike:
        origins[index] = origins[index] or free.pop(each.id, None)
    return origins


def _likeness(cell: Cell, new: Cell | None) -> float:
    if not new or new["cell_type"] != cell["cell_type"]:
        return -1 if new else 0
    if "own-words" in tags_of(new):
        return 1 if "own-words" in tags_of(cell) else 0.7
    if checked_names(cell):
        return 1 if checked_names(cell)[0] in checked_names(new) else -1
    ours, theirs = (set(re.findall(r"\w+", text_of(each))) for each in (new, cell))
    return len(ours & theirs) / max(1, len(ours | theirs))


def _places(
    cells: list[Cell], origins: list[Given | None], new: dict[str, Cell]
) -> list[str | None]:
    """The id of the new lesson's cell that each cell stands for, or None. No two get the same."""
    free = dict(new)
    places: list[str | None] = []
    for cell, origin in zip(cells, origins):
        place = origin.lasting_id if origin else ""
        mine, ours = (set(checked_names(each)) for each in (cell, free.get(place, cell)))
        fits = place in free and not (mine and ours and mine.isdisjoint(ours))
        places.append(free.pop(place)["id"] if fits else None)
    by_name = {name: place for place, cell in free.items() for name in checked_names(cell)[:1]}
    for index, cell in enumerate(cells):
        if not places[index] and checked_names(cell):
            places[index] = by_name.pop(checked_names(cell)[0], None)
    return places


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
    cell: Cell, place: str | None, new: dict[str, Cell], passed: list[str | None]
) -> str | None:
    """This place, or a later one if a check would otherwise jump above the answer it checks."""
    names = set(checked_names(cell))
    answers = {each for each in passed if each and names & set(checked_names(new[each]))}
    return max({place, *answers}, key=[None, *new].index)


def _edited(mine: Cell, origin: Given | None, new: Cell) -> list[Cell]:
    """The cells that take the place of `new`, given that the learner has their own version."""
    in_its_place = {**mine, "id": new["id"], "metadata": {**new["metadata"], **mine["metadata"]}}
    if not origin or origin.digest == digest(new) or "own-words" in tags_of(new):
        return [in_its_place]
    is_an_answer = checked_names(mine) or names_set(code_of(mine)) & names_read(code_of(new))
    if checked_names(new) and is_an_answer:
        return [_note(f"{_NEW_START}\n\n```python\n{text_of(new)}\n```"), in_its_place]
    # Ours comes last, so that the cells below get the names that they expect.
    return [_note(_CHANGED), _may_fail(_with_new_id(mine)), new]


def _mended(cells: list[Cell], new: dict[str, Cell], above: dict[str, list[Cell]]) -> list[Cell]:
    """Put back what the learner's cells need, and drop the stored outputs that they make false."""
    result: list[Cell] = []
    now: mending.Statements = []
    ours = [code_of(cell) for cell in new.values() if not checked_names(cell)]
    read, is_affected = set[str]().union(*map(names_read, ours)), False
    for cell in cells:
        if cell is new.get(cell["id"]):
            cell = mending.without_outputs(cell) if is_affected else cell
        elif code := code_of(cell):
            then = [each for old in above[code] for each in mending.statements(code_of(old))]
            needed = mending.lost_statements(code, then, now)
            if needed := needed + mending.changed_names(code, then, now):
                note: Cell = {"cell_type": "code", "outputs": [], "execution_count": None}
                note = _may_fail({**_note(""), **note, "source": "\n\n".join([_LOST, *needed])})
                result.insert(len(result) - any(map(_is_note, result[-1:])), note)
                now += mending.statements(code_of(note))
                cell = _may_fail(cell) if any(each[0] == "#" for each in needed) else cell
            is_affected |= any(names & read for names, _ in mending.statements(code))
        result.append(cell)
        now += mending.statements(code_of(cell))
    return result


def _may_fail(cell: Cell) -> Cell:
    """Old code may use a name that has gone. With this tag, Run All Cells goes on past it."""
    tags = sorted({*tags_of(cell), "raises-exception"})
    return {**cell, "metadata": {**cell["metadata"], "tags": tags}} if code_of(cell) else cell


def _with_new_id(cell: Cell) -> Cell:
    return {**cell, "id": secrets.token_hex(4)}


def _note(text: str) -> Cell:
    cell = {"cell_type": "markdown", "metadata": {"tags": ["update-note"]}}
    return _with_new_id({**cell, "source": f"**Update note.** {text}"})


def _is_note(cell: Cell) -> bool:
    return "update-note" in tags_of(cell)
