"""Passing things on through the clipboard: a field's challenge code, or a result."""

from functools import partial

from xtmines.core.game import Game
from xtmines.core.match import Match
from xtmines.formats.codes import Challenge, challenges_of, may_share
from xtmines.ui.desktop import Desktop
from xtmines.ui.dialogs import FRAME_HEIGHT
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_ROW_HEIGHT = 74
_HOW = "A friend chooses Play a code under More games, or runs: xtmines mission CODE"


class Copier:
    """Makes buttons that copy a text, and that then say so."""

    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop
        self._copied = ""

    def copy(self, text: str) -> None:
        self._desktop.copy(text)
        self._copied = text

    def button(self, label: str, text: str, tip: str = "") -> Button:
        button = Button(label, partial(self.copy, text), tip, name=label)
        return button._replace(label="Copied", icon="icon/on") if text == self._copied else button


def code_button(services: Services, match: Match[Game]) -> Button:
    """Grey while the code would let the player practise a field that can still score."""
    if not may_share(match.game):
        return Button("Copy code", None, "A field's code comes once play on it is over.")

    def show(challenges: list[Challenge]) -> None:
        if challenges:
            services.stack.push(CodeSheet(services.desktop, challenges))
        else:
            services.notices.add("Only a field that was dealt from a seed has a code.")

    def look() -> None:
        work = partial(challenges_of, match.game, match.record.deals)
        services.worker.submit(work, services.stack.unless_moved_on(show))

    return Button("Copy code", look, "A short code with which a friend plays the same.")


class CodeSheet(Screen):
    """Shows a game's codes, with the first one copied."""

    is_overlay = True

    def __init__(self, desktop: Desktop, challenges: list[Challenge]) -> None:
        self._challenges = challenges
        self._copier = Copier(desktop)
        self._copier.copy(challenges[0].code)
        self.focus = "Done"

    def paint(self, canvas: Canvas) -> None:
        heights = [*[_ROW_HEIGHT] * len(self._challenges), 20, BUTTON_HEIGHT]
        height = FRAME_HEIGHT + sum(heights) + 10 * (len(heights) - 1)
        *rows, how, below = widgets.dialog(canvas, "Challenge code", 640, height).rows(heights, 10)
        for number, (row, challenge) in enumerate(zip(rows, self._challenges, strict=True), 1):
            widgets.well(canvas, row)
            place, words = row.inset(12, 8).cut_right(110, 12)
            what, code = words.rows((2, 3))
            canvas.text(challenge.description, what)
            canvas.heading(challenge.code, code, 3, align=Align.LEFT)
            copy = self._copier.button("Copy", challenge.code)._replace(name=f"copy {number}")
            widgets.button(canvas, place.centred(place.width, BUTTON_HEIGHT), copy)
        canvas.paragraph(_HOW, how, colour=canvas.colours.text_dim, align=Align.CENTRE)
        done = Button("Done", self.close, is_primary=True)
        widgets.button(canvas, below.centred(160, BUTTON_HEIGHT), done)
