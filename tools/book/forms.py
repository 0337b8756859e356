"""The HTML of each kind of answer. It goes into Markdown, where a blank line would end it."""

import json
import re
from html import escape

from lattice_lab import exercises
from lattice_lab.exercises.by_hand import ENTRY, entries_of
from lattice_lab.exercises.kinds import Exercise, Prediction, Proof, Table
from lattice_lab.grid import Point

from .frames import BookError

_UNLIKELY = 918273645546372819  # a wrong answer whose digits can be found again in its verdict
_AS_TYPED = 'autocapitalize="off" autocomplete="off" autocorrect="off" spellcheck="false"'
_CHECK = '<button name="check">Check</button><button type="button" name="stop" hidden>Stop</button>'


def form_for(exercise: Exercise) -> tuple[str, str]:
    """The kind of form, by the name that the page's script knows, and its HTML."""
    if isinstance(exercise, Table):
        return "table", _form(_table(exercise))
    if isinstance(exercise, Proof):
        return "proof", _form(_proof(exercise))
    if not isinstance(exercise, Prediction):
        raise BookError(f"the book has no form for {exercise!r}")
    numbers = [exercise.answer, *exercise.mistakes.values()]
    if all(type(number) is int for number in numbers) and not exercise.fault:
        return "number", _form(_number_box(exercise, numbers))
    kind = "text" if isinstance(exercise.answer, str) else "value"
    return kind, _form(f'<label>Your answer <input type="text" {_AS_TYPED}></label>')


def _form(fields: str, buttons: str = _CHECK) -> str:
    """It is disabled until the script has taken charge of it."""
    return (
        f'<form><fieldset disabled aria-label="Exercise">{fields}'
        f'<div class="book-buttons">{buttons}</div></fieldset><div role="status"></div></form>'
    )


def editor(starter: str) -> str:
    """The script copies each line into the gutter, which numbers it and is what gets printed."""
    text = escape(starter).replace("\n", "&#10;")
    return _form(
        '<div class="book-buttons"><button type="button" name="indent">Indent</button>'
        '<button type="button" name="outdent">Outdent</button>'
        '<button type="button" name="restart">Start again</button></div>'
        '<div class="book-editor"><div class="book-gutter" aria-hidden="true"></div>'
        '<textarea aria-label="Your code. Tab indents; Escape and then Tab leaves." '
        f'wrap="off" {_AS_TYPED}>{text}</textarea></div>'
    )


def own_words() -> str:
    """A place for the reader's written proof. Paper gets the copy below it, which is never cut."""
    area = '<label>Your proof, in your own words <textarea rows="6"></textarea></label>'
    return _form(f'{area}<div class="book-on-paper"></div>', buttons="")


def _number_box(exercise: Prediction, numbers: list[int]) -> str:
    """It carries the checker's verdicts, so that a guess needs no Python."""
    verdicts = {str(number): _verdict(exercise, number) for number in numbers}
    verdicts["other"] = _verdict(exercise, _UNLIKELY)
    return (
        f'<label>Your answer <input type="text" inputmode="{_pad([exercise.answer])}" '
        f'autocomplete="off" data-verdicts="{escape(json.dumps(verdicts))}"></label>'
    )


def _verdict(exercise: Prediction, number: int) -> dict[str, str]:
    verdict = exercises.verdict(exercise.name, number)
    message = re.sub(f"{_UNLIKELY}|{_UNLIKELY:,}", "{number}", verdict.message)
    return {"status": verdict.status, "heading": verdict.heading, "message": message}


def _pad(answers: list[object]) -> str:
    """Some number pads have no minus sign, and none has letters."""
    return "numeric" if all(str(each).isdecimal() for each in answers) else "text"


def _table(table: Table) -> str:
    rows = []
    size = max(2, *(len(str(each)) for each in table.blanks.values()))
    entries = iter(entries_of(table.given).items())
    for columns in columns_of(table.given):
        cells = [""] * (max(columns) + 1)
        for column, (point, entry) in zip(columns, entries):
            cells[column] = _blank(table, point) if point in table.blanks else escape(entry)
        rows.append("<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>")
    about = f'style="--size: {size}" data-given="{escape(json.dumps(table.given))}"'
    return f'<div class="book-table" {about}><table>{"".join(rows)}</table></div>'


def _blank(table: Table, point: Point) -> str:
    """It has a number pad if the table, its row or its column takes only numbers.

    A pad for this one blank alone would tell the reader what kind of answer it has.
    """
    blanks = table.blanks
    lines = [[blanks[each] for each in blanks if each[axis] == point[axis]] for axis in (0, 1)]
    pads = [_pad(list(blanks.values())), *(_pad(line) for line in lines if len(line) > 1)]
    label, pad = escape(table.place(*point)), "numeric" if "numeric" in pads else "text"
    return f'<input aria-label="{label}" inputmode="{pad}" placeholder="?" {_AS_TYPED}>'


def columns_of(text: str) -> list[list[int]]:
    r"""For each row, the columns of its entries. Those that stand under one another share one.

    >>> columns_of("     x  y\nold  1 20\nnew  ?  ?")
    [[1, 2], [0, 1, 2], [0, 1, 2]]
    """
    lines = text.replace("−", "-").splitlines()
    rows = [spans for line in lines if (spans := [each.span() for each in ENTRY.finditer(line)])]
    inked = {place for row in rows for span in row for place in range(*span)}
    starts = [place for place in inked if place - 1 not in inked]
    columns = [[sum(start <= span[0] for start in starts) - 1 for span in row] for row in rows]
    if all(len(set(row)) == len(row) for row in columns) and len(set(map(len, rows))) > 1:
        return columns
    return [list(range(len(row))) for row in rows]


def _proof(proof: Proof) -> str:
    """Here the blank lines are meant, since each line of the proof is Markdown."""
    lines = "\n".join(
        f'<button type="button" value="{letter}">**{letter}.** {line.text}</button>'
        for letter, line in sorted(proof.lines.items())
    )
    return (
        '<p class="book-note">Your proof. Tap a line to add it, and again to take it out.</p>'
        '<div class="book-chosen" role="group" aria-label="Your proof"></div>'
        f'<div class="book-unused" role="group" aria-label="Lines to choose from">\n\n{lines}\n\n'
        "</div>"
    )
