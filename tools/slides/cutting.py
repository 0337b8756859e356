"""Cut a lesson into slides, by its cells' slide types, and choose what each slide shows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, NamedTuple

import nbformat
from nbformat.v4 import new_markdown_cell

from lattice_lab.course.cells import checked_names, tags_of
from tools.answers import split_at_check

_BLANK = re.compile(r"^\w+ = \.\.\.( *#.*)?$", re.M)
_TABLE = re.compile(r'^\w+ = """\n(.*\?.*)\n"""$', re.S)
_HEADING = re.compile(r"^(?:```.*?^```|(#{1,3} ))", re.M | re.S)  # but none in a block of code


class Part(NamedTuple):
    """Something on a slide. A picture's content is its PNG, in base 64."""

    kind: Literal["text", "code", "output", "picture"]
    content: str
    description: str = ""
    comes_later: bool = False


@dataclass
class Slide:
    """What is projected, under the name of its section, and what only the speaker sees."""

    section: str
    parts: list[Part] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def slides_of(lesson: Path) -> list[Slide]:
    """A cell of the type "slide" or "subslide" starts a new one, and so does a second picture.

    A notebook that has no slide types is cut at its headings.

    >>> slides_of(Path(__file__).parents[2] / "notebooks/01_counting_routes.ipynb")[1].section
    'Start small'
    """
    slides, cells = [Slide("")], nbformat.read(lesson, as_version=4).cells
    if not any(_type_of(cell) in ("slide", "subslide") for cell in cells):
        cells = [piece for cell in cells for piece in _cut_at_headings(cell)]
    for cell in cells:
        kind = _type_of(cell)
        if kind == "skip" or "notebook-only" in tags_of(cell):
            continue
        parts = [] if kind == "notes" else list(_parts_of(cell))
        if kind in ("slide", "subslide") or _has_picture(parts) and _has_picture(slides[-1].parts):
            heading = re.match(r"## (.*)", cell.source) if cell.cell_type == "markdown" else None
            slides.append(Slide(heading[1] if heading else slides[-1].section))
        slides[-1].parts += [part._replace(comes_later=kind == "fragment") for part in parts]
        if cell.cell_type == "markdown" and (kind == "notes" or "slide" in cell.metadata):
            slides[-1].notes.append(cell.source)
    return [slide for slide in slides if slide.parts]


def _type_of(cell: Any) -> str:
    return str(cell.metadata.get("slideshow", {}).get("slide_type") or "-")


def _cut_at_headings(cell: Any) -> Iterator[Any]:
    if cell.cell_type != "markdown" or _type_of(cell) != "-":
        yield cell
        return
    starts = [each.start() for each in _HEADING.finditer(cell.source) if each[1]]
    for start, end in pairwise(sorted({0, *starts, len(cell.source)})):
        slideshow = {"slide_type": "slide" if start in starts else "-"}
        metadata = {"tags": tags_of(cell), "slideshow": slideshow}
        yield new_markdown_cell(cell.source[start:end].strip(), metadata=metadata)


def _has_picture(parts: list[Part]) -> bool:
    return any(part.kind == "picture" for part in parts)


def _parts_of(cell: Any) -> Iterator[Part]:
    if cell.cell_type == "markdown":
        yield Part("text", cell.metadata.get("slide", cell.source))
    elif cell.cell_type == "code":
        results = [part for output in cell.outputs for part in _results_in(output)]
        if checked_names(cell):  # its picture belongs to the verdict
            results = [part for part in results if part.kind != "picture"]
        draws = _has_picture(results) or "drawing" in tags_of(cell)
        code = _BLANK.sub("", split_at_check(cell.source)[0]).strip()
        if table := checked_names(cell) and _TABLE.match(code):
            yield Part("output", table[1])
        elif code and not draws:
            yield Part("code", code)
        yield from results


def _results_in(output: Any) -> Iterator[Part]:
    """Whatever else a cell displays is a verdict, or a note about its controls."""
    if output.output_type == "stream":
        yield Part("output", output.text)
    elif "image/png" in output.get("data", {}):
        yield Part("picture", output.data["image/png"], output.data.get("text/plain", ""))
    elif output.output_type == "execute_result":
        yield Part("output", output.data["text/plain"])
