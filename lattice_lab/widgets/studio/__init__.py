"""The studio: draw, paste, upload or open a grid, count its paths, and save it."""

import os
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets
import traitlets

from ...course.writing import write_whole
from ...grid import Grid, check_grid
from ...gridfiles import decode, read_text
from ...limits import MAX_TEXT_BYTES, check_limit
from ..look import box, message_html, style_sheet
from ..pad import LARGEST_SIDE, HoleBoard, is_clickable
from .count import CountLine
from .reading import Reader
from .upload import Upload

_MOST_UNDOS = 20
_WIDE = {"width": "auto"}


def grid_studio(grid: Grid) -> "GridStudio":
    r"""A control whose value is a Grid of any size, which you can draw, paste, upload and save.

    It shows the number of paths. In `explore`, that number follows a control named `downs`.

    >>> studio = grid_studio(Grid(3, 2))
    >>> studio.text.value = ".#\n.."
    >>> studio.read_button.click()
    >>> studio.value
    Grid(1, 1, holes=[(1, 0)])
    """
    check_grid(grid)
    return GridStudio(grid)


class GridStudio(ipywidgets.VBox):  # type: ignore[misc]
    """Whatever goes wrong is reported in the status line, and the grid stays as it was."""

    value = traitlets.Instance(Grid)

    def __init__(self, grid: Grid) -> None:
        self.board, self.count, self.reader = HoleBoard(grid), CountLine(grid), Reader()
        self.status, self._hint = ipywidgets.HTML(), ipywidgets.HTML()
        self._history: deque[Grid] = deque(maxlen=_MOST_UNDOS + 1)  # the last is the present grid
        self._tools = box("tools", *self._draw_tools(), *self._read_tools(), *self._file_tools())
        super().__init__([style_sheet(), self.around(self.board)], _dom_classes=["lattice-studio"])
        self.board.observe(lambda change: setattr(self, "value", change.new), names="value")
        self.observe(self._show_value, names="value")
        self.value = grid

    def around(self, *middle: ipywidgets.Widget) -> ipywidgets.Box:
        """The tools, the count and the status line, arranged around a view of the grid."""
        return box("columns", self._tools, box("grid-view", self.status, self.count, *middle))

    def _draw_tools(self) -> list[ipywidgets.Widget]:
        self.sides = [ipywidgets.IntText(description=name) for name in ("width", "height")]
        self.resize_button = self._button("Resize", self._resize)
        self.clear_button = self._button("Clear", self._clear)
        self.undo_button = self._button("Undo", self._undo)
        buttons = box("row", self.resize_button, self.clear_button, self.undo_button)
        return [ipywidgets.HTML("<b>Draw</b>"), self._hint, box("row", *self.sides), buttons]

    def _read_tools(self) -> list[ipywidgets.Widget]:
        example = "A picture of . and #,\nor a list of holes"
        self.text = ipywidgets.Textarea(placeholder=example, rows=4, layout=_WIDE)
        self.read_button = self._button("Read the text", lambda: self._read(self.text.value))
        self.upload = Upload(partial(self._attempt, self._read), self._refuse)
        buttons = box("row", self.read_button, self.upload)
        return [ipywidgets.HTML("<b>Paste or upload</b>"), self.text, *self.reader.rows, buttons]

    def _file_tools(self) -> list[ipywidgets.Widget]:
        self.file_name = ipywidgets.Text("my_grid.txt", description="file")
        self.open_button = self._button("Open", self._open)
        self.save_button = self._button("Save", self._save)
        buttons = box("row", self.open_button, self.save_button)
        return [ipywidgets.HTML("<b>Open or save</b>"), box("row", self.file_name), buttons]

    def _button(self, label: str, action: Callable[[], str]) -> ipywidgets.Button:
        button = ipywidgets.Button(description=label)
        button.on_click(lambda _button: self._attempt(action))
        return button

    def _attempt(self, action: Callable[..., str], *arguments: Any) -> None:
        try:
            self._report(action(*arguments))
        except ValueError as error:
            self._refuse(str(error))
        except OSError as error:
            self._refuse(f"Could not use the file {error.filename}: {error.strerror}.")

    def _refuse(self, reason: str) -> None:
        self._report(message_html(reason, "error"))

    def _report(self, report: str) -> None:
        self.status.value, self.status.layout.visibility = report, None

    def _show_value(self, _change: object) -> None:
        grid = self.board.value = self.value
        self._history.append(grid)
        self.undo_button.disabled = len(self._history) == 1
        self.status.layout.visibility = "hidden"  # it keeps its room, so the picture stays put
        too_big = f"Only grids up to {LARGEST_SIDE} × {LARGEST_SIDE} can be edited by clicking."
        self._hint.value = message_html(self.board.hint if is_clickable(grid) else too_big)
        for side, steps in zip(self.sides, grid.goal):
            side.value = steps
        self.count.grid = grid

    def _resize(self) -> str:
        width, height = Grid(*(side.value for side in self.sides)).goal
        if lost := sum(x > width or y > height for x, y in self.value.holes):
            raise ValueError(f"{lost:,} of the holes would be cut off. Mend or clear them first.")
        self.value = Grid(width, height, self.value.holes)
        return message_html(f"The grid is {width:,} × {height:,}.")

    def _clear(self) -> str:
        self.value = Grid(*self.value.goal)
        return ""

    def _undo(self) -> str:
        if len(self._history) > 1:
            self._history.pop()
            self.value = self._history.pop()
        return ""

    def _read(self, content: str | bytes, source: str = "the text") -> str:
        text = content if isinstance(content, str) else decode(content)
        self.value, report = self.reader.read(text, source)
        return report

    def _file(self) -> tuple[str, Path]:
        if not (name := self.file_name.value.strip()):
            raise ValueError("Give the file a name.")
        return name, Path(os.path.expanduser(name)).absolute()

    def _open(self) -> str:
        name, path = self._file()
        return self._read(read_text(path), name)

    def _save(self) -> str:
        (name, path), content = self._file(), f"{self.value}\n".encode()
        check_limit("the file's size in bytes", len(content), MAX_TEXT_BYTES, "Use fewer holes.")
        if path.exists() and path.read_bytes() != content:
            raise ValueError(f"{name} already exists. Choose another name.")
        if not path.parent.is_dir():
            raise ValueError(f"There is no folder {path.parent}. Make it first.")
        write_whole(path, content)
        return message_html(f"Saved. Grid.read({name!r}) opens it.")
