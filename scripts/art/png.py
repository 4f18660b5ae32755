"""Writes PNG files with unfiltered rows, which pyglet's own decoder reads several times faster."""

import struct
import zlib

from art.looks import CLEAR
from art.sheet import Pixels

SIGNATURE = b"\x89PNG\r\n\x1a\n"
BITS_A_CHANNEL = 8
RGBA = 6
NO_FILTER = 0


def png_file(width: int, height: int, pixels: Pixels) -> bytes:
    rows = bytearray()
    for y in range(height):
        rows.append(NO_FILTER)
        for x in range(width):
            rows.extend(pixels.get((x, y), CLEAR))
    header = struct.pack(">IIBBxxx", width, height, BITS_A_CHANNEL, RGBA)
    body = zlib.compress(rows, zlib.Z_BEST_COMPRESSION)
    return SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", body) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
