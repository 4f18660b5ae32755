"""The Copy result button. The worker packs the run, which takes a replay or two."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from xtmines.ui.dialogs import NamePrompt
from xtmines.ui.play.sharing import Copier
from xtmines.ui.services import Services
from xtmines.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from xtmines.modes.campaign.sharing.sending import Shared

_LABEL = "Copy result"
_TIP = "A few lines for a chat, with your run in them. They give nothing of the field away."


class ResultCopier:
    """Copies one result."""

    def __init__(self, services: Services, make: Callable[[str, str], Shared]) -> None:
        """`make` takes a site's address and the player's name, and raises `Problem`."""
        self._services = services
        self._make = make
        self._copier = Copier(services.desktop)
        #: By what `make` was given, which Settings can change. None while it is being made.
        self._made: dict[tuple[str, str], Shared | None] = {}
        self._is_wanted = False

    @property
    def _terms(self) -> tuple[str, str]:
        preferences = self._services.preferences
        return preferences.settings.site or self._services.desktop.address, preferences.player_name

    def prepare(self) -> None:
        """Ahead of the press, since a browser lets a page copy only just after one."""
        if (terms := self._terms) not in self._made:
            self._made[terms] = None
            done, failed = partial(self._take, terms), partial(self._fail, terms)
            self._services.worker.submit(partial(self._make, *terms), done, failed)

    def _take(self, terms: tuple[str, str], shared: Shared) -> None:
        self._made[terms] = shared
        if self._is_wanted:
            self._copy()

    def _fail(self, terms: tuple[str, str], why: str) -> None:
        del self._made[terms]
        if self._is_wanted:
            self._services.notices.add(f"The result was not copied: {why}")
        self._is_wanted = False

    def _copy(self) -> None:
        self.prepare()
        shared = self._made[self._terms]
        self._is_wanted = shared is None
        if not shared:
            return
        self._copier.copy(shared.text)
        stack, preferences = self._services.stack, self._services.preferences
        if preferences.given_name or preferences.settings.name:
            self._services.notices.add(shared.remark)
        else:  # Only a game that scores has asked for one.
            stack.push(NamePrompt(preferences, self._copy, "Friends see it with your result."))

    def button(self) -> Button:
        if shared := self._made.get(self._terms):
            return self._copier.button(_LABEL, shared.text, _TIP)._replace(action=self._copy)
        return Button("Copying…" if self._is_wanted else _LABEL, self._copy, _TIP, name=_LABEL)
