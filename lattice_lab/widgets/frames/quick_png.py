"""Encode a frame as a PNG, for speed rather than size. Tuned.

Pillow tries five ways of predicting each row. A figure is mostly flat colour, which compresses
well as it is, so here no row is predicted. The plain twin is Pillow's own encoder.
"""

import struct
import zlib

import numpy as np
from PIL import Image

from ...fast.arrays import Array


def quick_png(pixels: Array) -> bytes:
    """A PNG of an array [row, column, channel] of RGBA bytes, which are taken as opaque."""
    height, width, _ = pixels.shape
    colours = np.frombuffer(Image.fromarray(pixels).tobytes("raw", "RGB"), dtype=np.uint8)
    rows = np.zeros((height, 1 + 3 * width), dtype=np.uint8)  # a first 0 means "not predicted"
    rows[:, 1:] = colours.reshape(height, -1)
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)  # 8 bits each of R, G and B
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(rows.data, 1), b"IEND"
    framed = (struct.pack(f">I{len(c)}sI", len(c) - 4, c, zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
