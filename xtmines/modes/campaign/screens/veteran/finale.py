"""What sets the last battle of a run apart: its banner, its frame and what is at stake."""

from xtmines.core.setup import Setup
from xtmines.core.text import counted
from xtmines.modes.campaign.rules.editions import edition_of
from xtmines.modes.campaign.rules.ranks import GOD, Rank
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style

_TITLE = "The last battle"
_HEAD, _CORNER = 24, 8


def stakes(setup: Setup, rank: Rank | None) -> str:
    """Of the battle at that rank, or "" unless it is a run's last."""
    rules = edition_of(setup)
    if not rank or rank.number < len(rules.ranks) or setup.switch("single"):
        return ""
    win = f" and win at {counted(rules.stars, 'star')}" * (not setup.is_practice)
    return f"Cross it to become god{win}. Points count {rank.number} times."


def fill_banner(flow: Flow, words: str) -> None:
    """Nothing, for a battle with no stakes of its own."""
    if not words:
        return
    canvas, ink = flow.canvas, flow.canvas.colours.on_accent
    with flow.card(lambda canvas, rect: canvas.fill(rect, canvas.colours.accent), 4) as card:
        head = card.take(_HEAD, 0)
        if not canvas.is_compact:
            head, rest = head.cut_left(250, 4)
            canvas.text(words, rest, Style.BOLD, ink, Align.CENTRE)
        for place in (head.cut_left(_HEAD)[0], head.cut_right(_HEAD)[0]):
            canvas.fill(place, canvas.colours.well)
            canvas.sprite(f"insignia/{GOD}", place.centred(16, 16))
        canvas.heading(_TITLE, head.inset(_HEAD + 2, 0), 2, ink)
        card.text(words * canvas.is_compact, Style.BOLD, ink, Align.CENTRE)


def paint_gilt_frame(canvas: Canvas, rect: Rect) -> None:
    """Round a field, where it hides no square."""
    frame = rect.inset(-3)
    canvas.outline(frame, canvas.colours.accent, 3)
    for x in (frame.x, frame.right):
        for y in (frame.y, frame.bottom):
            canvas.fill(Rect(x, y, 0, 0).centred(_CORNER, _CORNER), canvas.colours.accent)
