"""A Sphinx extension: code and formulas take another line, where a narrow page would cut them."""

import re
from collections.abc import Iterable, Iterator
from html import unescape
from typing import Any

from docutils import nodes
from pygments.formatters.html import HtmlFormatter  # type: ignore[import-untyped]
from sphinx.application import Sphinx
from sphinx.highlighting import PygmentsBridge

_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.", re.DOTALL)
_OPENING = {"{", "(", "[", r"\{", r"\begin", r"\left"}
_CLOSING = {"}", ")", "]", r"\}", r"\end", r"\right"}


def setup(app: Sphinx) -> None:
    PygmentsBridge.html_formatter = _LinesApart
    app.connect("doctree-read", _part_formulas)


class _LinesApart(HtmlFormatter):  # type: ignore[misc]
    """Each line has an element and its indent, so that the style can hang the rest of it below."""

    def wrap(self, source: Iterable[tuple[int, str]]) -> Any:
        return super().wrap(_with_indents([line for _, line in source]))


def hanging(html: str) -> str:
    """Set each `<pre>` of plain text as the lesson's code is set."""

    def apart(block: re.Match[str]) -> str:
        return "".join(part for _, part in _with_indents(block[0].splitlines(keepends=True)))

    return re.sub("(?<=<pre>)[^<]+(?=</pre>)", apart, html)


def _with_indents(lines: list[str]) -> Iterator[tuple[int, str]]:
    texts = [unescape(re.sub("<[^>]*>", "", line)).rstrip() for line in lines]
    yield 0, f'<span class="book-lines" style="--columns: {max([1, *map(len, texts)])}">'
    for line, text in zip(lines, texts):
        indent = len(text) - len(text.lstrip(" "))
        yield 1, f'<span style="--indent: {indent}">{line}</span>'
    yield 0, "</span>"


def _part_formulas(app: Sphinx, page: nodes.document) -> None:
    """MathJax never breaks a formula, so give it parts that the browser can put on two lines."""
    for formula in list(page.findall(nodes.math_block)):
        if len(parts := parts_of(formula.astext())) > 1 and not formula.get("nowrap"):
            pieces = [nodes.math("", rf"\displaystyle {part}") for part in parts]
            formula.replace_self(nodes.paragraph("", "", *pieces, classes=["book-formula"]))


def parts_of(formula: str) -> list[str]:
    """Part it before each = and after each wide space, outside any bracket."""
    parts, depth = [""], 0
    for token in _TOKEN.findall(formula):
        depth += (token in _OPENING) - (token in _CLOSING)
        if depth == 0 and token in ("&", "\\\\", r"\tag", r"\not"):
            return [formula]
        if depth == 0 and token == "=" and len(parts[-1].strip()) > 3:
            parts.append("{}")  # without it, the sign would lose its space
        parts[-1] += token
        if depth == 0 and token == r"\qquad":
            parts.append("")
    return [part for part in parts if part.strip()]
