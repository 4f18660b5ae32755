"""Passing things on through the clipboard: a field's challenge code, or a result."""

from functools import partial

from xtmines.core.game import Game
from xtmines.core.match import Match
from xtmines.core.offers import OFFERS
from xtmines.formats.codes import Challenge, challenges_of, may_share
from xtmines.ui.desktop import Desktop
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.widgets import Button

_HOW = "A friend chooses Play a code under More games"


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
        done = Button("Done", self.close, is_primary=True)
        with scrolling.dialog(canvas, "Challenge code", 640, [done]) as flow:
            for number, challenge in enumerate(self._challenges, 1):
                copy = self._copier.button("Copy", challenge.code)._replace(name=f"copy {number}")
                with flow.card(widgets.well) as card:
                    _flow_code(card, challenge, copy)
            how = _HOW + (", or runs: xtmines mission CODE" if OFFERS.folders else ".")
            flow.text(how, colour=canvas.colours.text_dim, align=Align.CENTRE)


def _flow_code(flow: Flow, challenge: Challenge, copy: Button) -> None:
    canvas = flow.canvas
    flow.text(challenge.description, gap=2)
    code = flow.take(widgets.button_height(canvas))
    if canvas.is_narrow:
        flow.buttons([copy])
    else:
        place, code = code.cut_right(110, 12)
        widgets.button(canvas, place, copy)
    canvas.heading(challenge.code, code, 3, align=Align.LEFT)
