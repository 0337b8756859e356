"""A Sphinx extension for links to the project's files.

A file of `lattice_lab/plain` has a page, and its name in code type leads there. A link to a file
that the book leaves out becomes text. One to no file at all is left for Sphinx to report.
"""

import re
from pathlib import Path
from urllib.parse import unquote

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

PROJECT = Path(__file__).resolve().parents[2]

_PLAIN = re.compile(r"(?:.*lattice_lab/)?plain(?:/(?:([a-z]\w*)\.py)?)?")


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _mend_links)


def _mend_links(app: Sphinx, page: nodes.document) -> None:
    folder = Path(app.env.docname).parent
    for link in list(page.findall(addnodes.pending_xref)):
        target = folder / unquote(link["reftarget"]).partition("#")[0]
        if (PROJECT / target).exists() and not (app.srcdir / target).is_file():
            _replace(app, link, link.children, link["reftarget"])
    for code in list(page.findall(nodes.literal)):
        if "/" in code.astext() and not _is_in_a_link(code):
            _replace(app, code, [code.deepcopy()], code.astext())


def _is_in_a_link(node: nodes.Node) -> bool:
    links = nodes.reference | addnodes.pending_xref
    return isinstance(node, links) or (node.parent is not None and _is_in_a_link(node.parent))


def _replace(app: Sphinx, node: nodes.Element, text: list[nodes.Node], file: str) -> None:
    """Put the text in the node's place, as a link if the file has a page."""
    if plain := _PLAIN.fullmatch(file):
        address = app.builder.get_relative_uri(app.env.docname, f"plain/{plain[1] or 'index'}")
        text = [nodes.reference("", "", *text, refuri=address, internal=True)]
    node.parent.replace(node, text)
