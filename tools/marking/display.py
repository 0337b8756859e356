"""Make a student's text and outputs fit to show: every picture appears, and no script runs.

Formgrader shows them in a page that is logged in to the teacher's Jupyter.
"""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, unquote

from nbformat import NotebookNode

_PICTURE = r"data:image/[\w+.-]+;base64,[\w+/=]+"
_PLAIN_TAGS = "b|i|u|em|strong|sub|sup|br|hr|p|center|code|ul|ol|li|table|thead|tbody|tr|th|td"
_OTHER_TAG = re.compile(rf'<(?!/?(?:{_PLAIN_TAGS}) ?/?>|img src="{_PICTURE}">)(?=[a-z/!?])', re.I)
_MISSING = "*(This picture is not in the notebook.)*"


def with_pictures_inside(text: str, attachments: Mapping[str, Any]) -> str:
    """Markdown in which each pasted picture stands in place of its name, however that is spelt.

    >>> with_pictures_inside("![](<attachment:a b.png>)", {"a b.png": {"image/png": "AAAA"}})
    '![](data:image/png;base64,AAAA)'
    """
    for name in sorted(attachments, key=len, reverse=True):
        letters = (f"(?:{re.escape(each)}|{quote(each, safe='')})" for each in unquote(name))
        link = f"attachment:(?:{re.escape(name)}|{''.join(letters)})"
        for kind, data in attachments[name].items():
            picture = f"data:{kind};base64,{''.join(''.join(data).split())}"
            if re.fullmatch(_PICTURE, picture):
                text = re.sub(f"<{link}>|{link}", picture, text)
    text = re.sub(rf"""<img\s[^>]*?src\s*=\s*["']?({_PICTURE})[^>]*>""", r'<img src="\1">', text)
    text = re.sub(r"!\[[^\]\n]*\]\(<?attachment:[^)\n]*\)", _MISSING, text)
    return re.sub(r"\battachment:(?=\S)", "missing:", text)  # nbconvert would stop at it


def with_tags_as_text(markdown: str) -> str:
    """An invisible character after the < makes all but the plainest HTML show as it was typed.

    >>> ascii(with_tags_as_text("a<b and b>c, x<sub>1</sub>"))
    "'a<\\\\u2060b and b>c, x<sub>1</sub>'"
    """
    return _OTHER_TAG.sub("<\N{WORD JOINER}", markdown)


def keep_plain_outputs(notebook: NotebookNode) -> None:
    """Leave only text and pictures in the outputs."""
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if "data" in output:
                kinds = set(output.data) & {"text/plain", "image/png", "image/jpeg"}
                output.data, output.metadata = {kind: output.data[kind] for kind in kinds}, {}
