"""The title screen. It loads no game until one is chosen, which keeps the start quick."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from xtmines.core.errors import Problem
from xtmines.core.offers import OFFERS
from xtmines.modes.mode import Mode
from xtmines.store.days import seconds_to_midnight, today
from xtmines.store.records.saves import saved_slots
from xtmines.ui.dialogs import Menu, nothing
from xtmines.ui.play.catching_up import CatchUp
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.title_buttons import (
    GAMES_GROUP,
    LEARNING_GROUP,
    CardNews,
    Headline,
    TitleCard,
    TitleEntry,
)
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from xtmines.store.unfinished import SavedGame

_MOTTO = "Cross the minefield by logic alone.", "Rise from grunt to god."
_PANORAMA_ZOOM = 3
#: Upright, a window lower than this has no room for the picture.
_ROOM_FOR_PANORAMA = 600
_CARD_HEIGHT, _ROW_HEIGHT = 88, 40
#: With two lines under its name.
_COMPACT_CARD = 78
_RECORDS_GROUP = "Records"
_GROUP_ICONS = {
    GAMES_GROUP: "tile/flag",
    LEARNING_GROUP: "icon/hint",
    _RECORDS_GROUP: "icon/trophy",
}


class Title(Screen):
    """The screen under all others."""

    def __init__(self, services: Services, modes: Sequence[Mode]) -> None:
        """The first of the `modes` is the main one, which Continue and Help are for."""
        self._services = services
        self._main = modes[0].name
        self._mode_cards = [card for mode in modes for card in mode.title_cards]
        entries = [entry for mode in modes for entry in mode.title_entries] + self._own_entries()
        self.groups = {
            group: [entry for entry in entries if entry.group == group] for group in _GROUP_ICONS
        }
        #: The game to go on with. The worker finds out how it stands, by playing it through.
        self._latest: SavedGame | None = None
        self._is_described = self._is_asked = True
        self._catch_up = CatchUp(services, lambda: self.stack.top is self, self._ask_for_news)
        self._news: dict[TitleCard, CardNews] = {}
        self._read_headline = next(filter(None, (mode.read_headline for mode in modes)))
        self._headline: Headline | None = None
        #: The day for which the cards' news were last asked.
        self._day = ""

    def _own_entries(self) -> list[TitleEntry]:
        navigator = self._services.navigator
        return [
            TitleEntry(
                "Play a code",
                "icon/steps",
                "A field or a result that a friend passed on.",
                lambda _: navigator.open_pasted(""),
            ),
            TitleEntry(
                "Open a file", "icon/film", "A replay, a map, a field or a save.", _ask_for_any_file
            ),
            TitleEntry(
                "Help",
                "icon/hint",
                "The rules and the controls.",
                lambda _: navigator.open_help(self._main),
                LEARNING_GROUP,
            ),
            TitleEntry(
                "Scores",
                "icon/trophy",
                "The tables, your career and medals.",
                lambda _: navigator.open_scores(),
                _RECORDS_GROUP,
            ),
            TitleEntry(
                "Replays",
                "icon/film",
                "Watch your finished games.",
                lambda _: navigator.open_replays(),
                _RECORDS_GROUP,
            ),
            TitleEntry(
                "Saved games",
                "icon/play",
                "Every game that you left.",
                lambda _: navigator.open_saved_games(),
                _RECORDS_GROUP,
            ),
        ]

    def on_top(self) -> None:
        slots = [save.slot for save in self._services.pending_writes.stranded]
        with suppress(Problem):
            slots += saved_slots()
        has_game = any(map(self._is_main_modes, slots))
        self._latest, self._day = None, ""
        self._is_described = self._is_asked = not has_game
        if slots:
            self._catch_up.start()
        if slots or self.focus == "Continue":
            self.focus = ""

    def _is_main_modes(self, slot: str) -> bool:
        """The other games' own buttons go on with theirs."""
        return slot == self._main or slot.partition("_")[0] not in self._services.games

    def _ask_for_what_is_missing(self) -> None:
        """Whenever it is painted, and not only on top: it shows through a dialog too."""
        if not self._is_asked:
            self._is_asked = True
            self._look(nothing)
        if self._day != today():
            self._day = today()
            self._services.timers.after(0, self._ask_for_news)

    def _ask_for_news(self) -> None:
        for card in self._mode_cards:
            if card.read_news:
                take = partial(self._take_news, card)
                # Trouble with its files is told by the screen that the card opens.
                self._services.worker.submit(card.read_news, take, partial(self._drop_news, card))
        keep = partial(setattr, self, "_headline")
        read = partial(self._read_headline, self._services)
        self._services.worker.submit(read, keep, lambda _: keep(None))

    def _take_news(self, card: TitleCard, news: CardNews) -> None:
        self._news[card] = news

    def _drop_news(self, card: TitleCard, _: str) -> None:
        self._news.pop(card, None)

    def _look(self, then: Action) -> None:
        from xtmines.ui.play.continuing import look_for_latest

        def take(latest: "SavedGame | None") -> None:
            self._latest, self._is_described = latest, True
            if self.focus in ("", "Continue") and latest and latest.is_over:
                self.focus = self._mode_cards[0].label  # Enter goes with the lit card.
            then()

        look_for_latest(self._services, self._is_main_modes, take)

    def asks_before_quitting(self) -> bool:
        return self._services.pending_writes.asks_before_quitting()

    def on_file(self, path: Path) -> bool:
        from xtmines.app.menus.opening_files import open_any_file

        open_any_file(self._services, path)
        return True

    def on_paste(self) -> None:
        self._services.navigator.open_pasted(self._services.desktop.clipboard())

    def paint(self, canvas: Canvas) -> None:
        self._ask_for_what_is_missing()
        canvas.repaint_in(seconds_to_midnight() + 1)  # The news of a new day.
        (self._paint_compact if canvas.is_compact else self._paint_regular)(canvas)
        # The first control has the keyboard, and news must not change what Enter does.
        canvas.controls.sort(key=lambda control: control.name == "news")

    def _paint_compact(self, canvas: Canvas) -> None:
        area = canvas.area.inset(12, 8)
        is_upright = canvas.is_narrow or area.height > area.width
        width = min(area.width, 480 if is_upright else 820)
        room = area.centred(width, min(area.height, canvas.panes[""].content_height))
        has_panorama = not is_upright or canvas.area.height >= _ROOM_FOR_PANORAMA
        with scrolling.pane(canvas, room) as flow:
            if is_upright and area.height > _ROOM_FOR_PANORAMA + 100:
                flow.gap = 14
            halves = flow.cells(2, width if is_upright else 0)
            beside = 0.0
            for half, is_banner in zip(halves, (True, False), strict=True):
                if is_banner:
                    _flow_banner(half, self._headline, has_panorama=has_panorama)
                    beside = 0 if is_upright else half.height
                else:
                    self._flow_cards(half, beside)
            flow.buttons(self._buttons())

    def _flow_cards(self, flow: Flow, least_height: float) -> None:
        """Together they are as tall as what stands beside them."""
        cards = self._cards()
        share = (least_height + flow.gap) / len(cards) - flow.gap
        spare = max(0, share - _COMPACT_CARD) / 2
        for card in cards:
            ink = flow.canvas.colours.on_accent if card.is_primary else flow.canvas.colours.text
            with flow.card(partial(self._paint_blank_card, card=card)) as inside:
                inside.gap = 0
                inside.take(spare)
                with inside.beside(32, 56) as (icon, words):
                    flow.canvas.icon(card.icon, icon.centre, 2)
                    words.heading(card.label, 2, ink)
                    words.text(card.detail, Style.SMALL, ink)
                inside.take(spare)

    def _paint_blank_card(self, canvas: Canvas, rect: Rect, card: Button) -> None:
        widgets.blank_button(canvas, rect, card)
        if any(news.is_waiting and card.label == each.label for each, news in self._news.items()):
            canvas.outline(rect, canvas.colours.accent, 2)

    def _paint_regular(self, canvas: Canvas) -> None:
        width, height = canvas.theme.size_of("scene/title")
        room = canvas.area.centred(width * _PANORAMA_ZOOM, height * _PANORAMA_ZOOM + 294)
        logo, room = room.cut_top(92, 4)
        canvas.icon("logo", logo.centre, 3)
        motto, room = room.cut_top(22, 10)
        if self._headline:
            _paint_headline(canvas, motto.inset(-2, -3), self._headline)
        else:
            canvas.text(" ".join(_MOTTO), motto, colour=canvas.colours.text_dim, align=Align.CENTRE)
        panorama, room = room.cut_top(height * _PANORAMA_ZOOM, 20)
        _paint_panorama(canvas, panorama)
        above, below = room.inset(-2, 0).rows((_CARD_HEIGHT, _ROW_HEIGHT), 18)
        cards = self._cards()
        for place, card in zip(above.columns(len(cards), 10), cards, strict=True):
            self._paint_blank_card(canvas, place, card)
            _write_on_card(canvas, place, card)
        widgets.button_row(canvas, below, self._buttons())

    def _cards(self) -> list[Button]:
        cards = [*self._ways_back(), *map(self._card_button, self._mode_cards)]
        primary = int(cards[0].label == "Last field")
        cards[primary] = cards[primary]._replace(is_primary=True)
        return cards

    def _card_button(self, card: TitleCard) -> Button:
        shown, show = self._news.get(card, card), partial(card.show, self._services)
        return Button(card.label, show, card.tip, shown.icon, "\n".join(shown.lines))

    def _buttons(self) -> list[Button]:
        groups = [
            Button(group, partial(self._open, group), _listed(self.groups[group]), icon)
            for group, icon in _GROUP_ICONS.items()
        ]
        settings = self._services.navigator.open_settings
        tip = self._services.preferences.tip("Leave the game.", "quit")
        return [
            *groups,
            Button("Settings", settings, "Name, theme, sound and backup.", "icon/gear"),
            *[Button("Quit", self.stack.request_quit, tip)] * OFFERS.quit,
        ]

    def _open(self, group: str) -> None:
        buttons = [
            Button(entry.label, partial(entry.show, self._services), "", entry.icon, entry.tip)
            for entry in self.groups[group]
        ]
        self.stack.push(Menu(group, [*buttons, Button("Back", nothing)]))

    def _ways_back(self) -> list[Button]:
        if first := self._latest:
            label, tip = ("Continue", "Go on where you left off.")
            if first.is_over:
                label, tip = ("Last field", "Look over the field where the game ended.")
            detail = f"{first.title}\n{first.progress}"
            return [Button(label, self._go_on, tip, "icon/play", detail, name="Continue")]
        if not self._is_described:
            # It holds the place, so that no button moves from under the pointer.
            go_on = partial(self._look, self._go_on)
            return [Button("Last game", go_on, "", "icon/play", "\n", name="Continue")]
        return []

    def _go_on(self) -> None:
        from xtmines.ui.play.continuing import go_on_with_latest

        if self.stack.top is self and self._latest:
            go_on_with_latest(self._services, self._latest)


def _ask_for_any_file(services: Services) -> None:
    from xtmines.app.menus.opening_files import ask_for_any_file

    ask_for_any_file(services)


def _listed(entries: Sequence[TitleEntry]) -> str:
    return f"{', '.join(entry.label for entry in entries)}."


def _flow_banner(flow: Flow, headline: Headline | None, *, has_panorama: bool) -> None:
    canvas = flow.canvas
    width, height = canvas.theme.size_of("logo")
    zoom = int(min(3, flow.width / width * 0.9) * canvas.scale + 0.1) / canvas.scale
    canvas.icon("logo", flow.take(height * zoom).centre, zoom)
    if headline:
        with (
            flow.card(partial(_paint_blank_headline, headline=headline)) as card,
            card.beside(24, 24) as (icon, words),
        ):
            canvas.icon("icon/trophy", icon.centre, 1.5)
            words.text(headline.text, Style.BOLD)
    else:
        flow.note("\n".join(_MOTTO), Align.CENTRE)
    if has_panorama:
        width, height = canvas.theme.size_of("scene/title")
        _paint_panorama(canvas, flow.take(flow.width * height / width + 4).inset(2))


def _paint_headline(canvas: Canvas, rect: Rect, headline: Headline) -> None:
    """It takes the motto's place, so that no button moves when it comes."""
    _paint_blank_headline(canvas, rect, headline)
    width = min(rect.width - 12, canvas.width_of(headline.text, Style.BOLD) + 30)
    icon, words = rect.centred(width, rect.height).cut_left(20, 8)
    canvas.icon("icon/trophy", icon.centre, 1.25)
    canvas.text(headline.text, words, Style.BOLD, may_shorten=True)


def _paint_blank_headline(canvas: Canvas, rect: Rect, headline: Headline) -> None:
    widgets.blank_button(canvas, rect, Button("news", headline.show, "See the table."))
    canvas.outline(rect, canvas.colours.accent, 2)


def _paint_panorama(canvas: Canvas, rect: Rect) -> None:
    canvas.sprite("scene/title", rect)
    canvas.outline(rect.inset(-2), canvas.colours.edge, 2)


def _write_on_card(canvas: Canvas, rect: Rect, card: Button) -> None:
    """Its `detail` has two lines."""
    ink = canvas.colours.on_accent if card.is_primary else canvas.colours.text
    title, rest = rect.centred(min(rect.width - 12, 222), 66).cut_top(22, 8)
    canvas.heading(card.label, title, 2, ink, Align.LEFT)
    icon, words = rest.cut_left(32, 8)
    canvas.icon(card.icon, icon.centre, 2)
    for row, line in zip(words.rows(2), card.detail.split("\n"), strict=True):
        canvas.text(line, row, Style.SMALL, ink, may_shorten=True)
