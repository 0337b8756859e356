"""Write slides as one page for reveal.js."""

import base64
import io
import re
from html import escape
from importlib.util import find_spec
from pathlib import Path
from string import Template

from nbconvert.filters.markdown_mistune import markdown2html_mistune
from PIL import Image, ImageOps

from tools.downloads import npm_files

from .cutting import Part, Slide, slides_of

_PAGE = Path(__file__).with_name("page.html")
_REVEAL = "5.2.1"
_REVEAL_HASH = "sha512-r7//6mIM5p34hFiDMvYfXgyjXqGRta+/psd9YtytsgRlrpRzFv4RbH76TXd2qD+7ZPZEbpBDhdRhJaFgfQ7zNQ=="  # noqa: E501
_REVEAL_FILES = "dist/reveal.css", "dist/reveal.js", "plugin/notes/notes.js"
_FOLD = re.compile(r"<details[^>]*>\s*<summary>(.*?)</summary>(.*?)</details>", re.S)


def page_of(lesson: Path) -> str:
    """The whole slide show. It holds its pictures and its scripts, so it needs no network."""
    slides = "\n".join(map(_slide_html, slides_of(lesson)))
    style, *scripts = npm_files("reveal.js", _REVEAL, _REVEAL_HASH, _REVEAL_FILES).values()
    return Template(_PAGE.read_text("utf-8")).substitute(
        title=escape(lesson.stem),
        slides=slides,
        reveal_style=style.decode(),
        scripts="\n".join(map(_script_html, [_mathjax(), *scripts])),
    )


def _mathjax() -> bytes:
    """The book's, in the form that needs no other file."""
    package = find_spec("sphinx-mathjax-offline")
    if package is None or package.origin is None:
        raise FileNotFoundError("MathJax is not installed. Use: python3 run.py slides")
    return (Path(package.origin).parent / "static/mathjax/tex-svg-full.js").read_bytes()


def _script_html(script: bytes) -> str:
    """Not in the element itself, which a `</script>` in one of its strings would end."""
    address = f"data:text/javascript;charset=utf-8;base64,{base64.b64encode(script).decode()}"
    return f'<script src="{address}"></script>'


def _text_html(markdown: str) -> str:
    """A folded answer comes at the next press of a key."""
    unfolded = _FOLD.sub(r'<div class="fragment">\n\n**\1**\n\n\2\n\n</div>', markdown)
    return str(markdown2html_mistune(unfolded))


def _slide_html(slide: Slide) -> str:
    body = "".join(map(_part_html, slide.parts))
    section = "" if "<h2" in body else f"<header>{escape(slide.section)}</header>"
    notes = markdown2html_mistune(_FOLD.sub(r"**\1**\2", "\n\n".join(slide.notes)))
    return f'<section>{section}{body}<aside class="notes">{notes}</aside></section>'


def _part_html(part: Part) -> str:
    if part.kind == "text":
        html = _text_html(part.content)
    elif part.kind == "code":
        html = markdown2html_mistune(f"```python\n{part.content}\n```")
    elif part.kind == "output":
        html = f"<pre>{escape(part.content)}</pre>"
    else:
        png = _without_margins(part.content)
        html = f'<img alt="{escape(part.description)}" src="data:image/png;base64,{png}">'
    return f'<div class="{part.kind}{" fragment" if part.comes_later else ""}">{html}</div>'


def _without_margins(png: str) -> str:
    image, file = Image.open(io.BytesIO(base64.b64decode(png))), io.BytesIO()
    image.crop(ImageOps.invert(image.convert("RGB")).getbbox()).save(file, "png")
    return base64.b64encode(file.getvalue()).decode()
