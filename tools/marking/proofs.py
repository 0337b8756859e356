"""One page for marking by hand: each proof's scheme, and under it every student's proof."""

import re
from html import escape
from pathlib import Path

import nbformat
from bs4 import BeautifulSoup
from nbconvert.filters.markdown_mistune import markdown2html_mistune
from nbgrader.utils import is_grade, is_solution, is_task

from lattice_lab.course.writing import write_whole

from .assignment import Assignment
from .cells import read_cells
from .marks import Result
from .problems import name_of

_TOP = """<!doctype html><html lang="en"><meta charset="utf-8"><title>{name}: proofs</title>
<base href="/"><script>  // for a page that is opened from the disk, and not through Jupyter
if (location.protocol == "file:") document.querySelector("base").href = "http://localhost:8888/"
</script>
<script type="text/x-mathjax-config">MathJax.Hub.Config({{tex2jax: {{inlineMath: [["$", "$"]]}}}})
</script><script async
src="https://cdnjs.cloudflare.com/ajax/libs/mathjax/2.7.7/MathJax.js?config=TeX-AMS_CHTML,Safe">
</script>
<style>
body {{ font: 16px/1.5 sans-serif; max-width: 52em; margin: auto; padding: 1em }}
.scheme {{ position: sticky; top: 0; z-index: 1; max-height: 35vh; overflow: auto;
           background: #eef3fa; padding: 0 1em }}
article {{ border-bottom: 1px solid #999 }}
img {{ max-width: 100% }} .anchor-link {{ display: none }}
</style>
<h1>{name}: proofs</h1>
<p>Each name leads to that proof in <a href="formgrader">Formgrader</a>, while
<code>run.py class proofs</code> is running. The marks here are as <code>mark</code> last saw them.
"""


def write_proofs(assignment: Assignment, results: list[Result]) -> Path | None:
    """Write proofs/ASSIGNMENT.html, if the assignment has anything to be marked by hand."""
    source, sections = read_cells(assignment.source.read_bytes()) or [], ""
    marked = [result for result in results if not result.trouble]
    for before, cell in zip(source, source[1:]):
        if cell.name in assignment.answers and is_grade(assignment.cells[cell.name]):
            solution = re.sub("### (BEGIN|END) SOLUTION", "", cell.source)
            question = _html(before.source, before.kind)
            scheme = f'<div class="scheme">{_html(solution, cell.kind)}</div>'
            proofs = "".join(_proof(assignment, result, cell.name) for result in marked)
            sections += f"<section>{question}{scheme}{proofs}</section>\n"
    if not sections:
        return None
    page = _TOP.format(name=escape(assignment.name)) + sections
    path = assignment.course.folder / "proofs" / f"{assignment.name}.html"
    return write_whole(path, page.encode(errors="replace"))


def _proof(assignment: Assignment, result: Result, name: str) -> str:
    course, student = assignment.course, result.student
    cells = nbformat.read(course.notebook("autograded", student, assignment.name), 4).cells
    place = [name_of(cell) for cell in cells].index(name)
    with course.api.gradebook as gradebook:
        grade = gradebook.find_grade(name, assignment.source.stem, assignment.name, student)
        mark = "to be marked" if grade.needs_manual_grade else f"{grade.score:g}"
        link = f"formgrader/submissions/{grade.notebook.id}/?index={_boxes_in(cells[:place]) + 1}"
    who = escape(f"{result.name} ({student})" if result.name else student)
    heading = f'<h3><a href="{link}#{escape(name)}">{who}</a>: {mark}</h3>'
    return f"<article>{heading}{_html(cells[place].source, cells[place].cell_type)}</article>\n"


def _boxes_in(cells: list[nbformat.NotebookNode]) -> int:
    """Formgrader goes to a box by its number. A mark has two boxes, and a comment has one."""
    return sum(3 if is_task(cell) else 2 * is_grade(cell) + is_solution(cell) for cell in cells)


def _html(text: str, kind: str) -> str:
    """Parsing it closes any tag that would otherwise run on into the next proof."""
    if kind != "markdown":
        return f"<pre>{escape(text)}</pre>"
    return str(BeautifulSoup(markdown2html_mistune(text), "html.parser"))
