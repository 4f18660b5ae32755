"""The dialog that takes in friends' results, and leads on to the mission or its table."""

from collections.abc import Callable
from functools import partial

from xtmines.core.errors import Problem
from xtmines.modes.campaign.files.missions import DayState, read_log
from xtmines.modes.campaign.files.tables import MISSION
from xtmines.modes.campaign.screens.lessons.newcomer import is_newcomer
from xtmines.modes.campaign.sharing.receiving import Arrival, Delivery, take_in
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.notices import told
from xtmines.ui.toolkit.widgets import Button

_WAYS_IN = {DayState.OPEN: "Play it", DayState.BEGUN: "Continue"}
_SEALED = "It is the same field for you, and one attempt. Their route shows once yours is over."
_OPEN = "The day's table has their replay, and their ghost to race."


class ResultsReceived(Screen):
    """Says what came of a pasted text. The worker replays each result meanwhile."""

    is_overlay = True

    def __init__(
        self, services: Services, text: str, begin_mission: Callable[[str], object]
    ) -> None:
        """`begin_mission` takes a day, and raises `Problem`."""
        self._services = services
        self._begin_mission = begin_mission
        self.delivery: Delivery | None = None
        #: The one that the buttons are for, and how its day stands.
        self._foremost: Arrival | None = None
        self._state = DayState.TO_COME
        self._is_newcomer = is_newcomer(services.preferences)
        services.worker.submit(partial(_receive, text), self._show, self._refuse, must_finish=True)

    def _show(self, received: tuple[Delivery, Arrival, DayState]) -> None:
        self.delivery, self._foremost, self._state = received
        self.focus = "onward"

    def _refuse(self, why: str) -> None:
        self.delivery = Delivery([], [why])
        self._services.sounds.play("refuse")
        if self not in self._services.stack.screens:
            self._services.notices.add(why)

    def _leave_for(self, action: Action) -> None:
        self.close()
        try:
            action()
        except Problem as problem:
            self._services.notices.add(str(problem))

    def _buttons(self) -> list[Button]:
        buttons, first = [Button("Close", self.close)], self._foremost
        if first and not first.is_waiting:
            its_id = first.row.id if first.row else ""
            table = partial(self._services.navigator.open_scores, MISSION, its_id, first.day)
            buttons.append(Button("The day's table", partial(self._leave_for, table)))
        if first and (label := _WAYS_IN.get(self._state)):
            begin = partial(self._begin_mission, first.day)
            buttons.append(Button(label, partial(self._leave_for, begin), icon="icon/play"))
        if first:
            buttons[-1] = buttons[-1]._replace(is_primary=True, name="onward")
        return buttons

    def paint(self, canvas: Canvas) -> None:
        arrivals, faults = self.delivery or ([], [])
        title = "Somebody to beat" if self._state in _WAYS_IN else "A result"
        title = "Results" if len(arrivals) > 1 else title
        with scrolling.dialog(canvas, title, 560, self._buttons()) as flow:
            if not self.delivery:
                flow.text("Replaying the moves…")
            for arrival in arrivals:
                _paint_arrival(canvas, flow, arrival)
            for fault in dict.fromkeys(faults):
                flow.text(told(fault), colour=canvas.colours.warning)
            if self._foremost and self._foremost.row and not self._foremost.is_waiting:
                flow.note(_SEALED if self._state in _WAYS_IN else _OPEN)
            if self._is_newcomer and self._state is DayState.OPEN:
                flow.text("New here? A few short lessons come before your attempt.")


def _receive(text: str) -> tuple[Delivery, Arrival, DayState]:
    delivery = take_in(text)
    foremost = max(delivery.arrivals, key=lambda arrival: (not arrival.is_waiting, arrival.day))
    return delivery, foremost, read_log().state(foremost.day)


def _paint_arrival(canvas: Canvas, flow: Flow, arrival: Arrival) -> None:
    icon = "icon/calendar" if arrival.is_waiting else "icon/trophy"
    with flow.card() as card, card.beside(36, 36) as (picture, words):
        canvas.icon(icon, picture.centre, 2)
        words.text(arrival.sentence)
