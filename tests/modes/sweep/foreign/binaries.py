"""A replay written as the programs with binary replays write it."""

import struct
from math import cos, sin, sqrt

import ms_toollib

from xtmines.solver.three_bv import three_bv


def evf(foreign, version, size=20, name=b"Ann"):
    """Up to version 3 by its specification. Version 4 is ms_toollib's copy of version 3."""
    if version == 4:
        video = ms_toollib.EvfVideo("", evf(foreign, 3, size, name))
        video.parse()
        video.analyse()
        video.generate_evf_v4_raw_data()
        return bytes(video.raw_data)
    grid, bombs, first = foreign.layout.grid, foreign.layout.bombs, foreign.events[0].at
    bits = "".join("01"[(x, y) in bombs] for y in range(grid.height) for x in range(grid.width))
    bits += "0" * (-len(bits) % 8)
    data = bytes([version, 0x80 * foreign.is_won]) + bytes(version == 3)
    data += struct.pack(">BBHBHH", grid.height, grid.width, len(bombs), size, 0, 0)
    data += foreign.milliseconds.to_bytes(3)
    texts = [b"Tester 2", name, b"", b"", b"1700000000000000", b"1700000009000000", b"XX"]
    data += b"\0".join(texts) + bytes(1 if version < 2 else 2)
    data += int(bits, 2).to_bytes(len(bits) // 8)
    codes = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr"]
    for at, act, (x, y) in foreign.events:
        data += bytes([codes.index(act)]) + (at - first).to_bytes(3)
        data += struct.pack(">HH", x * size + 3, y * size + 3)
    return data + b"\xff"


def avf(foreign, name=b"Ann"):
    """As Arbiter lays a custom game out, whose clock starts at 1."""
    grid, bombs = foreign.layout.grid, foreign.layout.bombs
    data = b"\x34\0\0\0\0\6" + struct.pack(">BBH", grid.width - 1, grid.height - 1, len(bombs))
    data += b"".join(bytes([y + 1, x + 1]) for x, y in bombs) + b"\x7f" * 14
    data += b"\x11\x7f" if foreign.mouse_rules.question_marks else b"\x7f\x7f"
    seconds = foreign.milliseconds / 1000 + 1
    data += f"[3|W7H4M2|17.4.2018.19:45:57:5503|17.19:46:02:5503|B4T{seconds:.2f}]".encode()
    codes = {"lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}
    for at, act, (x, y) in foreign.events:
        highs, lows = zip(*(divmod(n, 256) for n in (x * 16 + 8, y * 16 + 8)), strict=True)
        data += bytes([codes[act], highs[0], at // 1000 + 1, lows[0]])
        data += bytes([at % 1000 // 10, highs[1], 0, lows[1]])
    data += bytes(8) + b"cs=" + bytes(17) + b"\rRealTime: 3\rSkin: 3.1\r"
    return data + name + b"\rMinesweeper Arbiter 0.52.3. Copyright"


def mvf(foreign, name=b"Ann", key=4711):
    """As Clone 0.97 lays a game out: a frame for each state of the mouse, its bits shuffled."""
    grid, bombs, bbbv = foreign.layout.grid, foreign.layout.bombs, three_bv(foreign.layout)
    data = b"\x11\x4d" + b"5".rjust(26) + bytes(46)
    data += struct.pack(">BBH5B", 3, 9, 2008, 19, 45, 57, 4, 1)
    data += struct.pack(">HB", *divmod(foreign.milliseconds // 10, 100))
    has_marks = foreign.mouse_rules.question_marks
    data += struct.pack(">HH6x?", bbbv, bbbv if foreign.is_won else 1, has_marks)
    data += struct.pack(">BBH", *grid, len(bombs))
    data += b"".join(bytes([x + 1, y + 1]) for x, y in bombs)
    data += bytes([len(name)]) + name + key.to_bytes(2) + len(foreign.events).to_bytes(3)
    places, buttons = _shuffle(key), 0
    for at, act, (x, y) in foreign.events:
        buttons ^= 1 << "rml".index(act[0])
        frame = buttons | (y * 16 + 8) << 3 | (x * 16 + 8) << 12
        frame |= at % 1000 // 10 << 21 | at // 1000 << 28
        shuffled = sum((frame >> bit & 1) << place for bit, place in enumerate(places))
        data += shuffled.to_bytes(5, "little")
    return data


def _shuffle(key):
    """Where each bit of a frame goes: the order of forty digits that the key gives."""
    near, far = sqrt(key), sqrt(key + 1000)
    third = sqrt(near + 1000)
    waves = cos(third + 1000), sin(sqrt(far)), cos(third), sin(sqrt(near) + 1000)
    digits = "".join(f"{round(abs(wave) * 1e8):08}" for wave in (*waves, cos(sqrt(far + 1000))))
    return sorted(range(40), key=digits.__getitem__)


def rmv(foreign, version, size=16, name=b"Ann", says_utf8=False):
    """As Viennasweeper lays a game out: flags set before the start apart, and no first press."""
    grid, bombs = foreign.layout.grid, foreign.layout.bombs
    first = next(index for index, event in enumerate(foreign.events) if event.act == "lr")
    flags = [event.square for event in foreign.events[:first] if event.act == "rc"]
    left, top = (12, 56) if version == 1 else (0, 0)
    events = b""
    for at, act, (x, y) in foreign.events[first:]:
        events += bytes([["lc", "lr", "rc", "rr"].index(act) + 2])
        events += (at - foreign.events[first].at).to_bytes(3)
        events += struct.pack(">BHH", 0, left + x * size + 3, top + y * size + 3)
    parts = [
        b"Viennasweeper",
        bytes([0, 1, len(name)]) + name,
        struct.pack(">IBBH", 1700000000, *grid, len(bombs)) + b"".join(map(bytes, bombs)),
        len(flags).to_bytes(2) + b"".join(map(bytes, flags)),
        bytes([0, 0, 0, 3]) + (b"\1" * says_utf8 if version == 1 else bytes([4, 0, size])),
    ]
    parts = [b"\n#\n", *parts] if version == 1 else [*parts, bytes(2)]
    events += (b"\x10" if foreign.is_won else b"\x0f") + bytes(3)
    header = b"*rmv" + version.to_bytes(2) + b"\1\5" * (version == 2) + bytes(4)
    sizes = b"".join(len(part).to_bytes(2) for part in parts) + len(events).to_bytes(4) + bytes(2)
    return header + sizes + b"".join(parts) + events
