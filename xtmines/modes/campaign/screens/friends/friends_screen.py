"""The list of friends, where they are renamed and removed."""

from collections.abc import Callable
from functools import partial

from xtmines.core.text import counted
from xtmines.modes.campaign.files.friends import Friend, list_friends, remove_friend, rename_friend
from xtmines.store.scores.rows import LONGEST_NAME
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.notices import told
from xtmines.ui.toolkit.text_field import TextField
from xtmines.ui.toolkit.widgets import Button

_HOW = (
    "After a mission, Copy result gives a few lines for a chat. Add the lines that a friend sends"
    " you, and they stand in that day's table."
)
_BUTTONS_WIDTH = 168


def open_friends(services: Services) -> None:
    services.stack.push(FriendsScreen(services))


class FriendsScreen(Screen):
    """Everyone whose result was taken in."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.friends: list[Friend] | None = None
        self._trouble = ""

    def on_top(self) -> None:
        self._services.worker.submit(list_friends, self._show, partial(setattr, self, "_trouble"))

    def _show(self, friends: list[Friend]) -> None:
        self.friends, self._trouble = friends, ""

    def on_paste(self) -> None:
        self._services.navigator.open_pasted(self._services.desktop.clipboard())

    def _change(self, work: Callable[[], None]) -> None:
        self._services.worker.submit(work, lambda _: self.on_top(), must_finish=True)

    def _ask_to_remove(self, friend: Friend) -> None:
        remove = partial(self._change, partial(remove_friend, friend.key))
        text = (
            f"{friend.name} leaves your tables, with {counted(friend.results, 'result')}."
            " A result that you add later brings them back."
        )
        answers = [Button("Keep", nothing), Button("Remove", remove)]
        self.stack.push(Question("Remove a friend?", text, answers))

    def paint(self, canvas: Canvas) -> None:
        ask = partial(self._services.navigator.open_pasted, "")
        buttons = [Button("Back", self.close), Button("Add a result", ask, is_primary=True)]
        with scrolling.page(canvas, "Friends", buttons) as flow:
            if self._trouble:
                flow.text(told(self._trouble), colour=canvas.colours.warning)
            elif self.friends == []:
                flow.text("No friend has sent you a result yet.", Style.BOLD, align=Align.CENTRE)
            flow.note(_HOW)
            friends = self.friends or []
            for cell, friend in zip(flow.cells(len(friends), 420), friends, strict=True):
                self._paint_friend(canvas, cell, friend)

    def _paint_friend(self, canvas: Canvas, flow: Flow, friend: Friend) -> None:
        rename = partial(self.stack.push, _Renaming(self._services, friend))
        buttons = [
            Button("Rename", rename, name=f"rename {friend.name}"),
            Button("Remove", partial(self._ask_to_remove, friend), name=f"remove {friend.name}"),
        ]
        with flow.card() as card:
            place, name = card.take(widgets.button_height(canvas), 2).cut_right(_BUTTONS_WIDTH, 8)
            canvas.text(friend.name, name, Style.BOLD, may_shorten=True)
            widgets.button_row(canvas, place, buttons)
            facts = f"{counted(friend.results, 'result')}, the latest of {friend.latest}"
            card.text(facts, colour=canvas.colours.text_dim)


class _Renaming(Screen):
    """Asks what a friend is to be called here."""

    is_overlay = True

    def __init__(self, services: Services, friend: Friend) -> None:
        self._worker = services.worker
        self._key = friend.key
        self._name = TextField("name", friend.name, LONGEST_NAME)
        self._trouble = ""
        self.focus = "name"

    def _rename(self) -> None:
        work = partial(rename_friend, self._key, self._name.text)
        close = self.stack.unless_moved_on(lambda _: self.close())
        self._worker.submit(work, close, partial(setattr, self, "_trouble"), must_finish=True)

    def paint(self, canvas: Canvas) -> None:
        buttons = [Button("Cancel", self.close), Button("Rename", self._rename, is_primary=True)]
        with scrolling.dialog(canvas, "Rename a friend", 460, buttons) as flow:
            self._name.paint(canvas, flow.take(widgets.button_height(canvas)), self._rename)
            if self._trouble:
                flow.text(told(self._trouble), colour=canvas.colours.warning)
            flow.note("Only you see this name. Leave it empty for the one that they send.")
