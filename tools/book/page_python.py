"""Gather the Python that checks answers in the page: Pyodide, NumPy, the package and `in_page`."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tools.downloads import npm_files, wheel

from .links import PROJECT

# NumPy's wheel must be the one for this Pyodide's Python.
_PYODIDE = "314.0.8"
_PYODIDE_HASH = "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="  # noqa: E501
_NUMPY = "numpy-2.6.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
_NUMPY_HASH = "sha512-68ITROwuZ23oxw2NxQ14oA1FeC3JhFgJfdnUepLqeoRvghye2LdHGN9GmLp9Y+seaonlbI8rUK0J0DQehy+2Jw=="  # noqa: E501
_FILES = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json".split()
_NOTICE = f"""The pyodide* files and python_stdlib.zip are Pyodide {_PYODIDE}, unchanged, under the
Mozilla Public License 2.0. Its source and licences are at https://github.com/pyodide/pyodide.
numpy.zip is {_NUMPY}, unchanged. Its licences are inside it.
"""


def write_python(folder: Path) -> None:
    """Fill a new folder with all that the page's worker loads."""
    folder.mkdir(parents=True)
    for name, content in npm_files("pyodide", _PYODIDE, _PYODIDE_HASH, _FILES).items():
        (folder / name).write_bytes(content)
    (folder / "numpy.zip").write_bytes(wheel(_NUMPY, _NUMPY_HASH))
    (folder / "NOTICE.txt").write_text(_NOTICE)
    with ZipFile(folder / "course.zip", "w", ZIP_DEFLATED, strict_timestamps=False) as course:
        for path in sorted((PROJECT / "lattice_lab").rglob("*.py")):
            if {"plots", "widgets"}.isdisjoint(path.relative_to(PROJECT).parts):
                course.write(path, path.relative_to(PROJECT))
        for path in sorted(Path(__file__).with_name("in_page").glob("*.py")):
            course.write(path, f"in_page/{path.name}")
