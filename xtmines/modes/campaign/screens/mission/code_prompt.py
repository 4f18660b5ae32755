"""The dialog in which a challenge code or a friend's result is typed or pasted."""

import re
from collections.abc import Callable
from urllib.parse import unquote

from xtmines.core.errors import Problem
from xtmines.core.text import plain
from xtmines.formats.codes import Challenge, read_code
from xtmines.formats.parcels import holds_parcel
from xtmines.formats.spelling import LONGEST_TEXT, likeliest_code
from xtmines.ui.desktop import Desktop
from xtmines.ui.screen import Screen
from xtmines.ui.sounds import Sounds
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.notices import told
from xtmines.ui.toolkit.widgets import Button

_LONGEST_SHOWN = 100
_INVITATION = "Type a friend's code, or paste a code or a result with all the words around it."
_FRAGMENT = re.compile(r"(?:^|://\S{0,300}?)#([\w%-]+)")
#: A result's first line, with no challenge code after it.
_WORDS_ALONE = re.compile(r"xtmines, \w+day [0-9-]{10}:(?!.*xtmines mission)", re.DOTALL)


class CodePrompt(Screen):
    """Takes a code, and says what it names before it is played."""

    is_overlay = True

    def __init__(
        self,
        desktop: Desktop,
        sounds: Sounds,
        terms_of: Callable[[Challenge], str],
        begin: Callable[[Challenge], object],
        receive: Callable[[str], object],
    ) -> None:
        """`terms_of` says what playing a code would mean. It and `begin` raise `Problem`.

        `receive` gets a text that holds results.
        """
        self._receive = receive
        self._terms_of = terms_of
        self._begin = begin
        self._desktop = desktop
        self._sounds = sounds
        self.text = ""
        self._challenge: Challenge | None = None
        #: What playing would mean, or what is wrong.
        self._remark = ""
        self._is_wrong = False
        self.focus = "code"
        #: What was typed is one, as when a tool types what it pastes.
        self._is_result = False

    def _read(self, text: str, *, is_whole: bool) -> None:
        """A code that is still being typed is not found fault with."""
        self._challenge, self._remark, self._is_wrong = None, "", False
        try:
            challenge = read_code(text)
            is_whole = True
            self._remark, self._challenge = self._terms_of(challenge), challenge
        except Problem as problem:
            if is_whole:
                self._refuse(problem)

    def _refuse(self, problem: Problem) -> None:
        self._challenge, self._remark, self._is_wrong = None, told(str(problem)), True

    def _change(self, text: str) -> None:
        self.text, self._is_result = text, holds_parcel(text)
        self._read(text, is_whole=False)

    def on_paste(self) -> None:
        self.paste(self._desktop.clipboard())

    def paste(self, text: str) -> None:
        if not text:  # A browser hands the clipboard over a moment later.
            return
        if holds_parcel(text):
            self.close()
            self._receive(text)
            return
        if link := _FRAGMENT.search(text[:LONGEST_TEXT].strip()):
            text = unquote(link[1])
        self._is_result = False
        self._read(text, is_whole=True)
        if not self._challenge and _WORDS_ALONE.search(text[:LONGEST_TEXT]):
            self._refuse(Problem("that result has lost its link or long code; copy all of it"))
        code = self._challenge.code if self._challenge else likeliest_code(text)
        self.text = plain(code, _LONGEST_SHOWN)
        self.focus = "code"

    def _play(self) -> None:
        if self._is_result:
            self.paste(self.text)
            return
        if not (self._challenge or self._is_wrong):
            self._read(self.text, is_whole=True)
        try:
            if self._challenge:
                self._begin(self._challenge)
        except Problem as problem:
            self._refuse(problem)
        if self._is_wrong:
            self._sounds.play("refuse")

    def paint(self, canvas: Canvas) -> None:
        is_ready = self._is_result or bool(self._challenge)
        play = Button("Add it" if self._is_result else "Play", self._play, is_primary=is_ready)
        colours = canvas.colours
        buttons = [Button("Cancel", self.close), play]
        with scrolling.dialog(canvas, "Play a code", 560, buttons) as flow:
            flow.text(_INVITATION, align=Align.CENTRE)
            paste, box = flow.take(widgets.button_height(canvas)).cut_right(100, 10)
            widgets.text_box(
                canvas, box, "code", self.text, self._change, LONGEST_TEXT, self._play, self.paste
            )
            widgets.button(canvas, paste, Button("Paste", self.on_paste))
            if self._is_result:
                flow.text("A friend's result", Style.BOLD, colours.good, Align.CENTRE)
            elif self._challenge:
                flow.text(self._challenge.description, Style.BOLD, colours.good, Align.CENTRE)
                flow.text(self._remark, align=Align.CENTRE)
            elif self._is_wrong:
                flow.text(self._remark, colour=colours.warning, align=Align.CENTRE)
            else:
                text = "In a code, letter case, spaces and hyphens make no difference."
                flow.text(text, colour=colours.text_dim, align=Align.CENTRE)
