"""The dialog in which a challenge code is typed or pasted."""

from collections.abc import Callable

from xtmines.core.errors import Problem
from xtmines.core.text import plain
from xtmines.formats.codes import Challenge, read_code
from xtmines.formats.spelling import likeliest_code
from xtmines.ui.desktop import Desktop
from xtmines.ui.screen import Screen
from xtmines.ui.sounds import Sounds
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.notices import told
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_LONGEST_TYPED = 100
_INVITATION = "Type a friend's code, or paste it with all the words around it."


class CodePrompt(Screen):
    """Takes a code, and says what it names before it is played."""

    is_overlay = True

    def __init__(
        self,
        desktop: Desktop,
        sounds: Sounds,
        terms_of: Callable[[Challenge], str],
        begin: Callable[[Challenge], object],
        pasted: str = "",
    ) -> None:
        """`terms_of` says what playing a code would mean. It and `begin` raise `Problem`."""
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
        if pasted:
            self._paste(pasted)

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
        self.text = text
        self._read(text, is_whole=False)

    def _paste(self, text: str) -> None:
        self._read(text, is_whole=True)
        code = self._challenge.code if self._challenge else likeliest_code(text)
        self.text = plain(code, _LONGEST_TYPED)
        self.focus = "code"

    def _play(self) -> None:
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
        room = widgets.dialog(canvas, "Play a code", 560, 270)
        words, box, answer, below = room.rows((24, BUTTON_HEIGHT, 66, BUTTON_HEIGHT), 12)
        canvas.text(_INVITATION, words, align=Align.CENTRE)
        paste, box = box.cut_right(100, 10)
        widgets.text_box(
            canvas, box, "code", self.text, self._change, _LONGEST_TYPED, self._play, self._paste
        )
        clipboard = self._desktop.clipboard
        widgets.button(canvas, paste, Button("Paste", lambda: self._paste(clipboard())))
        if self._challenge:
            above, under = answer.inset(0, 10).rows(2)
            what = self._challenge.description
            canvas.text(what, above, Style.BOLD, canvas.colours.good, Align.CENTRE)
            canvas.text(self._remark, under, align=Align.CENTRE)
        elif self._is_wrong:
            warning = canvas.colours.warning
            canvas.paragraph(self._remark, answer, colour=warning, align=Align.CENTRE)
        else:
            dim = canvas.colours.text_dim
            text = "Letter case, spaces and hyphens make no difference."
            canvas.text(text, answer, colour=dim, align=Align.CENTRE)
        play = Button("Play", self._play, is_primary=bool(self._challenge))
        widgets.button_row(canvas, below, [Button("Cancel", self.close), play])
