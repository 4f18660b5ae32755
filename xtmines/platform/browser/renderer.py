"""Hands a frame to WebGL in one call, since each call into JavaScript is slow."""

from array import array
from itertools import count, groupby
from operator import itemgetter
from weakref import WeakKeyDictionary, finalize

from xtmines.platform.browser.fonts import GlyphSheet
from xtmines.platform.browser.host import Graphics
from xtmines.platform.frame import VERTEX_SIZE, Frame, Picture


class Renderer:
    """Draws frames on the page's canvas."""

    def __init__(self, graphics: Graphics) -> None:
        self._graphics = graphics
        self._numbers: WeakKeyDictionary[object, int] = WeakKeyDictionary()
        self._next_number = count(1)
        self._last: Frame | None = None

    def forget(self) -> None:
        """The browser took the textures and the picture away."""
        self._numbers.clear()
        self._last = None

    def draw(self, frame: Frame) -> None:
        last, self._last = self._last, frame
        if frame == last:
            return
        plan = array("i", (*frame.size, *frame.backdrop, *frame.shake))
        runs = []
        for texture, run in groupby(frame.pieces, key=itemgetter(0)):
            runs.append(vertices := b"".join([piece.vertices for piece in run]))
            plan.extend((self._uploaded(texture), len(vertices) // VERTEX_SIZE))
        self._graphics.draw(plan.tobytes(), b"".join(runs))

    def _uploaded(self, texture: object) -> int:
        number = self._numbers.get(texture)
        is_new = number is None
        if number is None:
            number = self._numbers[texture] = next(self._next_number)
            finalize(texture, self._graphics.release, number)
        if isinstance(texture, GlyphSheet) and (is_new or texture.is_changed):
            self._graphics.photograph(number, texture.paper)
            texture.is_changed = False
        elif isinstance(texture, Picture) and is_new:
            self._graphics.upload(number, texture.width, texture.height, texture.pixels)
        return number
