"""A class list or gradebook as it was exported, in which one cell can be changed at a time."""

import csv
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from bs4 import UnicodeDammit

from . import ClassError


@dataclass(frozen=True)
class Row:
    """A row's cells, without spaces around them, and the lines of the file that it takes up."""

    cells: list[str]
    lines: range

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Table:
    """A file of cells between commas, semicolons or tabs, whose first row names the columns."""

    def __init__(self, path: Path) -> None:
        content = path.read_bytes()
        decoded = UnicodeDammit(content, user_encodings=["utf-8", "cp1252"])
        text, self._encoding = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
        encoded = text.encode(self._encoding, "replace")
        if "\0" in text or not content.endswith(encoded):
            raise ClassError(f"{path} is not a text file. In a spreadsheet, save it as CSV UTF-8.")
        self._byte_order_mark = content.removesuffix(encoded)
        self.path, self._lines = path, re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)
        readings = {separator: self._rows(separator) for separator in ",;\t"}
        if not all(readings.values()):
            raise ClassError(f"{path} is empty")
        self.separator = max(readings, key=lambda separator: len(readings[separator][0].cells))
        header, *self.rows = readings[self.separator]
        self.columns = header.cells
        last = readings[self.separator][-1].lines
        if len(last) > 1 and "".join(self._lines[last.start :]).count('"') % 2:
            raise ClassError(f"{path}, line {last.start + 1}: a quote is opened and never closed")

    def _rows(self, separator: str) -> list[Row]:
        reader = csv.reader(self._lines, delimiter=separator, skipinitialspace=True)
        rows, first = [], 0
        try:
            for cells in reader:
                if "".join(cells).strip(",; \t") and not cells[0].startswith("sep="):
                    rows.append(Row(list(map(str.strip, cells)), range(first, reader.line_num)))
                first = reader.line_num
        except csv.Error as error:
            raise ClassError(f"{self.path}, line {first + 1}: {error}") from None
        return rows

    def columns_named(self, name: str) -> list[int]:
        """The columns with this name, whatever its capitals, spaces and underscores."""
        return [n for n, column in enumerate(self.columns) if _squeezed(column) == _squeezed(name)]

    def column(self, name: str) -> int:
        """The one column with this name, or whose name begins with these words."""
        begins = re.compile(rf"{re.escape(name)}\s", re.IGNORECASE).match
        found = self.columns_named(name) or [n for n, c in enumerate(self.columns) if begins(c)]
        if len(found) != 1:
            how_many = "more than one column" if found else "no column"
            raise ClassError(f'{self.path} has {how_many} named "{name}". {self.listing()}')
        return found[0]

    def listing(self) -> str:
        """A sentence that lists the columns."""
        return "Its columns are: " + ", ".join(f'"{column}"' for column in self.columns) + "."

    def with_cells(self, column: int, values: Mapping[int, str]) -> bytes:
        """The file with new values in one column, by row number. No other byte changes."""
        lines, between = list(self._lines), self.separator
        cell = rf'(?> *"(?:[^"]|"")*"[^{between}\r\n]*|[^{between}\r\n]*)'
        for number, value in values.items():
            row = self.rows[number]
            text = "".join(lines[n] for n in row.lines)
            body = text.rstrip("\r\n")
            text = body + between * (column + 1 - len(row.cells)) + text[len(body) :]
            found = re.match(rf"(?:{cell}{between}){{{column}}}({cell})", text)
            assert found, "the row was made long enough above"
            quote = '"' if found[1].startswith('"') else ""
            text = text[: found.start(1)] + quote + value + quote + text[found.end(1) :]
            lines[row.lines.start : row.lines.stop] = [text] + [""] * (len(row.lines) - 1)
        return self._byte_order_mark + "".join(lines).encode(self._encoding)


def _squeezed(name: str) -> str:
    return re.sub(r"[\s_]", "", name).casefold()
