"""Judge the answers that are worked out on paper: a filled table, and the order of a proof."""

import re
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from graphlib import TopologicalSorter

from ..grid import Point
from .kinds import Proof, Table, Verdict

_IN_WORDS = {"?": "still blank", "#": "a hole", ".": "a dot"}
_SYNONYMS = {"y": "yes", "true": "yes", "n": "no", "false": "no"}
_NUMBER = r"[-+]?\d+(?:[./]\d+)?"
ENTRY = re.compile(rf"{_NUMBER}(?!\w)|\w+|[^\s,|:'\"`\[\]]")


def rows_of(text: str) -> list[list[str]]:
    """A table's entries, row by row. An entry is a number, a word or one other symbol.

    >>> rows_of("1, 12 #\\n\\n?? -1/2")
    [['1', '12', '#'], ['?', '?', '-1/2']]
    """
    rows = [ENTRY.findall(line) for line in re.sub("[−–]", "-", text).splitlines()]
    return [row for row in rows if row]


def entries_of(text: str) -> dict[Point, str]:
    """A table's entries by their places, in the order of reading."""
    rows = rows_of(text)
    return {(x, len(rows) - 1 - i): e for i, row in enumerate(rows) for x, e in enumerate(row)}


def table_text(entries: Mapping[Point, object]) -> str:
    """Set entries out in columns.

    >>> print(table_text({(0, 1): 10, (1, 1): "#", (0, 0): 2, (1, 0): 1}))
    10  #
     2  1
    """
    rows, widths = dict[int, list[str]](), dict[int, int]()
    for (x, _), entry in entries.items():
        widths[x] = max(widths.get(x, 0), len(str(entry)))
    for (x, y), entry in entries.items():
        rows.setdefault(y, []).append(str(entry).rjust(widths[x]))
    return "\n".join("  ".join(row).rstrip() for row in rows.values())


def judge_table(table: Table, text: str) -> Verdict:
    """Name the first wrong entry in the order of filling. Later ones may only carry its slip on."""
    if fault := _fault_in_shape(rows_of(text), rows_of(table.given)):
        return Verdict("wrong", fault, ["The table began as", table_text(entries_of(table.given))])
    given = entries_of(table.given)
    typed = dict(zip(given, entries_of(text).values()))
    for point, entry in given.items():
        if point not in table.blanks and _value(typed[point]) != _value(entry):
            advice = f"Change only the question marks: {table.place(*point)} was given as {entry}."
            return Verdict("wrong", advice, _marked(typed, point))
    for point, right in table.blanks.items():
        if typed[point] != "?" and _value(typed[point]) != _value(right):
            return _wrong_entry(table, typed, point)
    left = [point for point in table.blanks if typed[point] == "?"]
    if len(left) == len(table.blanks):
        return Verdict("not attempted", "Put your entries in place of the question marks.")
    if left:
        return Verdict("not attempted", f"Right so far. Go on with {table.place(*left[0])}.")
    return Verdict("right", "Every entry is as it should be.")


def _fault_in_shape(typed: list[list[str]], given: list[list[str]]) -> str | None:
    if len(typed) != len(given):
        if sum(map(len, typed)) == sum(map(len, given)):
            return None  # only the lines are broken differently
        return f"The number of rows should be {len(given)}, and yours is {len(typed)}."
    for number, (row, wanted) in enumerate(zip(typed, given), start=1):
        if len(row) != len(wanted):
            read = f"{len(row)}: {', '.join(row):.80}"
            counts = f"should have {len(wanted)} entries, and yours has {read}"
            advice = "Put just one entry in place of each ?, with spaces between them."
            return f"Row {number} from the top {counts}. {advice}"
    return None


def _value(entry: object) -> Fraction | str:
    """What an entry means, so that 0.5 is 1/2, A is a, and Y is yes."""
    if re.fullmatch(_NUMBER, str(entry)):
        with suppress(ValueError, ZeroDivisionError):
            return Fraction(str(entry))
    word = str(entry).casefold()
    return _SYNONYMS.get(word, word)


def _wrong_entry(table: Table, typed: dict[Point, str], point: Point) -> Verdict:
    name, marked = table.place(*point), _marked(typed, point)
    seen = f"{name[0].upper()}{name[1:]} is not {_IN_WORDS.get(typed[point], typed[point]):.40}."
    for advice, wrong in table.mistakes.items():
        if point in wrong and _value(wrong[point]) == _value(typed[point]):
            return Verdict("known mistake", f"{seen} {advice}", marked)
    sources = []
    for source in table.sources(*point):
        if isinstance(source, str):
            sources.append(source)
        elif entry := typed.get(source):
            sources.append(f"{table.place(*source)}, which is {_IN_WORDS.get(entry, entry):.40}")
    origin = f"It comes from {', and '.join(sources)}." if sources else ""
    return Verdict("wrong", " ".join(filter(None, [seen, origin, table.rule])), marked)


def _marked(typed: dict[Point, str], point: Point) -> list[str]:
    """The learner's table, with brackets round one entry."""
    return [table_text({p: f"[{e:.12}]" if p == point else f"{e:.12} " for p, e in typed.items()})]


def valid_order(proof: Proof) -> str:
    """One order in which the lines make a proof."""
    needs = {letter: line.needs for letter, line in proof.lines.items() if not line.flaw}
    return "".join(TopologicalSorter(needs).static_order())


def judge_proof(proof: Proof, text: str) -> Verdict:
    """Name the first line that cannot stand where it is, without saying what should be there."""
    order = re.findall(r"[^\W_]", text.upper())
    if not order:
        return Verdict("not attempted", "Put the letters of the lines between the quotes.")
    if unknown := [letter for letter in order if letter not in proof.lines]:
        letters = f"{min(proof.lines)} to {max(proof.lines)}"
        return Verdict("wrong", f"There is no line {unknown[0]}. Use only the letters {letters}.")
    for place, letter in enumerate(order):
        line, before = proof.lines[letter], set(order[:place])
        if line.flaw:
            return Verdict("known mistake", f"Line {letter} does not belong. {line.flaw}")
        if letter in before:
            return Verdict("wrong", f"Line {letter} is there twice. Once is enough.")
        if not set(line.needs) <= before:
            reason = "It rests on a line, perhaps an easy one, that has not come before it."
            return Verdict("wrong", f"Line {letter} cannot stand yet. {reason}")
    if len(order) < len(valid_order(proof)):
        return Verdict("wrong", "Each of these lines can stand, but the proof needs more.")
    return Verdict("right", "Each line rests on those before it, and together they prove it.")
