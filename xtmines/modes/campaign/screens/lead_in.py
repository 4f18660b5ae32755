"""What every briefing does: it stays until its field is dealt, and then starts the battle."""

from functools import partial

from xtmines.core.orders import Order
from xtmines.dealer import deal
from xtmines.ui.field.backdrop import lay_ahead
from xtmines.ui.field.scenery import Scenery
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.theme import Sheet, load_theme


def _lay_field(order: Order, scenery: Scenery, sheet: Sheet) -> None:
    layout = deal(order).layout
    lay_ahead(sheet, layout.grid, layout.terrain, scenery)


class LeadIn(Screen):
    """A screen to read while the worker deals."""

    def __init__(
        self, services: Services, order: Order | None, scenery: Scenery, then: Action
    ) -> None:
        """`then` starts the battle, once `order` is dealt. With no order it has begun already."""
        self._services = services
        self._then = then
        self._has_begun = self._is_dealt = order is None
        self._is_waiting = False
        if order:
            sheet = load_theme(services.preferences.settings.theme).scenery
            services.worker.submit(partial(_lay_field, order, scenery, sheet), self._on_dealt)

    def _on_dealt(self, _: object) -> None:
        self._is_dealt = True
        if self._is_waiting and self.stack.top is self:
            self._go_on()

    def _go_on(self) -> None:
        self._is_waiting = True
        if self._is_dealt:
            self.close()
            self._then()

    @property
    def _way_on(self) -> str:
        return "Back to the field" if self._has_begun else "To battle"
