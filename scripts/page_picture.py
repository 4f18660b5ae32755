"""The picture of the duel's web page: three moments of a real duel, at a phone's size."""

import io
import json

from benchmark.server import serving
from driver.browser import LAPTOP, PHONE, Visitor, chromium
from PIL import Image

from xtmines.coach.deduction import settle
from xtmines.core.grid import Grid
from xtmines.core.position import Position
from xtmines.modes.duel.terms import DEFAULT_TERMS

_MIDDLE = (16, 10)
_DIGS = 12
_GAP = 12


def take() -> Image.Image:
    with serving() as (uri, _), chromium() as browser:
        ann, bo = (Visitor(browser.new_context(**device)) for device in (LAPTOP, PHONE))
        ann.page.goto(uri.replace("ws", "http", 1))
        ann.page.fill("#name", "Ann")
        ann.click("Change")
        ann.page.check("#parallel")
        ann.click("Use these", "Invite a friend")
        ann.wait_until("duel.me")
        bo.page.goto(ann.page.url)
        bo.page.fill("#name", "Bo")
        shots = [_shot(bo)]
        bo.tap("Play", "Ready")
        ann.click("Ready")
        _play(ann, bo)
        shots.append(_shot(bo))
        ann.click("Surrender", "Surrender")
        bo.wait_until("duel.over")
        shots.append(_shot(bo))
    width, height = shots[0].size
    picture = Image.new("RGB", (len(shots) * (width + _GAP) - _GAP, height), "white")
    for index, shot in enumerate(shots):
        picture.paste(shot, (index * (width + _GAP), 0))
    return picture


def _play(ann: Visitor, bo: Visitor) -> None:
    ann.wait_until("duel.mayDig")
    safe, bombs = [_MIDDLE], []
    for _ in range(_DIGS):
        for square in safe[:1]:
            ann.click_square(square)
            ann.wait_until(f"duel.counts.has('{square[0]},{square[1]}')")
        counts = {tuple(json.loads(f"[{key}]")): n for key, n in ann.ask("[...duel.counts]")}
        known = settle(Position(Grid(32, 20), counts, DEFAULT_TERMS.size.mines))
        safe, bombs = (
            sorted(squares, key=lambda at: abs(at[0] - _MIDDLE[0]) + abs(at[1] - _MIDDLE[1]))
            for squares in (known.safe, known.bombs)
        )
    for bomb in bombs[::2]:
        ann.click_square(bomb, "right")
    bo.tap_square(_MIDDLE)
    for bomb in bombs[:7]:
        bo.hold_square(bomb)


def _shot(visitor: Visitor) -> Image.Image:
    visitor.page.wait_for_timeout(500)
    return Image.open(io.BytesIO(visitor.page.screenshot())).reduce(2)
