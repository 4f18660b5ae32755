"""The viewer's seek bar, with a skull at each death, a ? at each guess and a line at each level."""

from collections.abc import Callable

from xtmines.core.text import with_tenths
from xtmines.ui.field.brush import paint_tag
from xtmines.ui.replay.playback import Playback
from xtmines.ui.replay.reel import Kind
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.geometry import Point, Rect
from xtmines.ui.toolkit.lettering import Style

#: Landmarks closer than this many units are drawn as one.
_GRAIN = 4


def paint_seek_bar(
    canvas: Canvas, rect: Rect, playback: Playback, seek: Callable[[float], object]
) -> None:
    """`seek` gets the part of the reel, from 0 to 1, that the pointer is at."""
    reel, colours = playback.reel, canvas.colours
    if not canvas.is_compact:  # There the speed is on its button.
        speed, rect = rect.cut_right(56)
        canvas.text(f"{playback.speed:g}×", speed, Style.BOLD, align=Align.RIGHT)
    # The game's time, since the reel's own is stretched wherever there is something to read.
    now, length = with_tenths(playback.game.now), with_tenths(reel.game_length)
    lines = [now, f"/ {length}"] if canvas.is_narrow else [f"{now} / {length}"]
    clock, rect = rect.cut_right(72 if canvas.is_narrow else 124)
    for row, line in zip(clock.rows(len(lines)), lines, strict=True):
        canvas.text(line, row, Style.SMALL, align=Align.RIGHT, may_shorten=True)
    track = rect.centred(rect.width - 16, 8)

    def drag(point: Point) -> None:
        seek((point[0] - track.x) / track.width)

    def across(position: float) -> float:
        return track.width * position / (reel.length or 1)

    canvas.controls.append(Control("seek", rect, drag=drag))
    widgets.well(canvas, track)
    canvas.fill(track.cut_left(across(playback.position))[0], colours.accent)
    middle = rect.centre[1]
    knob = Rect(track.x + across(playback.position) - 4, middle - 13, 8, 26)
    canvas.fill(knob, colours.text)
    canvas.outline(knob, colours.well)
    grains = {(mark.kind, across(mark.at) // _GRAIN): mark for mark in reel.landmarks}
    # A skull goes over the guess that led to it.
    for mark in sorted(grains.values(), key=lambda mark: mark.kind is Kind.DEATH):
        if mark.kind is Kind.DEATH:
            canvas.icon("icon/skull", (track.x + across(mark.at), middle))
        elif mark.kind is Kind.GUESS:
            plate = Rect(track.x + across(mark.at) - 8, middle - 10, 16, 20)
            paint_tag(canvas, plate, "?", colours.warning)
        else:
            canvas.fill(Rect(track.x + across(mark.at) - 1, middle - 9, 2, 18), colours.text)
