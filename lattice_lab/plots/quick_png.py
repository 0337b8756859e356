"""Encode a frame as a PNG, for speed rather than size. Tuned.

Pillow tries five ways of predicting each row. A figure is mostly flat colour, so one will do: each
byte less the byte above it, which leaves long runs of zeros. The plain twin is Pillow's `save`.
"""

import struct
import zlib

import numpy as np

from ..paths.residues import Array

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGBA, _UP_FILTER = 6, 2


def quick_png(pixels: Array) -> bytes:
    """A PNG of an array [row, column, channel] of red, green, blue and alpha bytes."""
    height, width, _ = pixels.shape
    rows = pixels.reshape(height, 4 * width)
    filtered = np.full((height, 1 + 4 * width), _UP_FILTER, dtype=np.uint8)
    filtered[0, 1:] = rows[0]
    np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
    header = struct.pack(">IIBBBBB", width, height, 8, _RGBA, 0, 0, 0)
    chunks = [(b"IHDR", header), (b"IDAT", zlib.compress(filtered.data, 1)), (b"IEND", b"")]
    return _SIGNATURE + b"".join(_chunk(kind, body) for kind, body in chunks)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
