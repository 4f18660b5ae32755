"""The three ways into a duel, side by side, with the nickname and the field."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from xtmines.core.errors import Problem
from xtmines.core.text import plain, plain_name
from xtmines.modes.duel.names import LONGEST_NAME
from xtmines.modes.duel.net.addresses import parse_code
from xtmines.modes.duel.screens.plans import Plan, Way
from xtmines.modes.duel.screens.terms import paint_terms, recalled, to_remember
from xtmines.modes.duel.screens.waiting import WaitingRoom
from xtmines.modes.duel.seats import Ticket, orphaned_tickets
from xtmines.modes.duel.terms import Terms
from xtmines.platform.input import KeyPress
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.panel.status import STATUS_HEIGHT, Status, paint_status
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.notices import sentence
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.text_field import TextField
from xtmines.ui.toolkit.widgets import Button

_LONGEST_ADDRESS = 200
_LONGEST_CODE = 16
_BOTS = {
    "easy": "Slow, and sees only the obvious",
    "medium": "Brisk, and compares numbers",
    "hard": "Fast, and knows the odds",
}
_AT_AN_ADDRESS = {
    Way.JOIN: ("Join room", "Take the free seat in the room with this code."),
    Way.WATCH: ("Watch", "Watch the room with this code."),
    Way.PAIR: ("Meet anyone", "Play whoever is waiting at this server. It needs no code."),
    Way.NEW_ROOM: ("New room", "Open a room at this server, and get a code to pass on."),
}
_HOST = "Host a duel"
_HOSTING = "You get a link to pass on. Your friend needs only a browser, and nobody else gets in."
_OPENING = (
    "A friend at another computer can join only if the duel is open to the network. "
    "Other computers can then connect to this one until you leave, and need the room code to "
    "get in. The connection is not encrypted."
)
_RULES = "Two players dig one field. Flag every mine first to win. Dig one, and you lose."
_RETURN = "Back to your duel"
#: The compact layout has the ways in side by side on a page this wide, and else one under another.
_WIDE = 800
_STACKED_HEIGHTS = (226, 176, 310)


class LobbyScreen(Screen):
    """Chooses an opponent and a field."""

    def __init__(self, services: Services, given: Plan) -> None:
        self._services = services
        memory = services.preferences.memory
        self.terms = given.terms or recalled(memory)
        name = (
            services.preferences.given_name
            or memory.get("duel_name")
            or services.preferences.player_name
        )
        self._name = TextField("nickname", name, LONGEST_NAME)
        address = given.address or memory.get("duel_address", "")
        self._address = TextField("address", address, _LONGEST_ADDRESS)
        self._room = TextField("room", given.room, _LONGEST_CODE)
        self._given = given
        self._offer_return(orphaned_tickets())
        self._trouble = ""
        self.focus = "address" if given.room else memory.get("duel_way", "easy")
        if self._ticket and not given.room:  # Its clock may be running.
            self.focus = _RETURN

    def on_top(self) -> None:
        self._services.worker.submit(orphaned_tickets, self._offer_return)

    def _offer_return(self, orphans: Sequence[tuple[Ticket, object]]) -> None:
        self._ticket = orphans[0][0] if orphans else None

    def set_out(self, plan: Plan) -> None:
        plan = replace(plan, name=plain_name(self._name.text, LONGEST_NAME))
        if plan.way is not Way.HOST:
            self._enter(plan)
            return
        opened = replace(plan, is_open_to_network=True)
        answers = [
            Button("This computer only", partial(self._enter, plan)),
            Button("Open to the network", partial(self._enter, opened)),
            Button("Cancel", nothing),
        ]
        self.stack.push(Question("Open to the network?", _OPENING, answers))

    def _enter(self, plan: Plan) -> None:
        try:
            self.stack.push(WaitingRoom(self._services, plan))
        except Problem as problem:
            self._refuse(str(problem), "address")

    def _refuse(self, why: str, box: str) -> None:
        self._trouble, self.focus = sentence(why), box
        self._services.sounds.play("refuse")

    def _choose(self, way: Way, level: str = "") -> None:
        self._trouble = ""
        address = self._address.text.strip()
        room = "" if way is Way.HOST else self._room.text.strip()
        if way in _AT_AN_ADDRESS and not address:
            self._refuse("type the address of the host or the server first", "address")
        elif way in (Way.JOIN, Way.WATCH) and (fault := _fault_in_code(room)):
            self._refuse(fault, "room")
        else:
            self._remember(level or (_HOST if way is Way.HOST else "address"))
            plan = Plan(way, self.terms, "", level, address, room, self._given.port)
            self.set_out(replace(plan, public=self._given.public))

    def _remember(self, control: str) -> None:
        """A room code is a secret, and is no use twice."""
        words = {"duel_name": self._name.text, "duel_address": self._address.text}
        self._services.preferences.remember(duel_way=control, **words, **to_remember(self.terms))

    def _change_terms(self, terms: Terms) -> None:
        self.terms = terms

    def _type_address(self, text: str) -> None:
        """A space or a # leads on to the code, so that a host's invitation can be pasted whole."""
        if text.endswith((" ", "#")):
            self._room.text, self.focus = "", "room"
        else:
            self._address.change(text)

    def _type_room(self, text: str) -> None:
        """A link that is pasted here moves to the address box as soon as it shows as one."""
        self._room.change(text)
        if self._room.text.lower() in ("http:", "https:"):
            self._address.change("")
            self._address.text, self._room.text, self.focus = self._room.text, "", "address"

    def _go_to(self, control: str) -> None:
        self.focus = control

    def _open_help(self) -> None:
        self._services.navigator.open_help("duel")

    def on_key(self, press: KeyPress, action: str) -> bool:
        if action == "help":
            self._open_help()
        return action == "help"

    def paint(self, canvas: Canvas) -> None:
        tip = self._services.preferences.tip("The rules and the controls.", "help")
        last = [Button("Help", self._open_help, tip), Button("Back", self.close)]
        if ticket := self._ticket:
            back = partial(self.set_out, Plan(Way.JOIN, address=ticket.address, room=ticket.room))
            tip = f"Your seat at {plain(ticket.address, _LONGEST_ADDRESS)} may still be yours."
            last.insert(0, Button(_RETURN, back, tip, is_primary=True))
        room = widgets.page(canvas, "Duel", last)
        status = Status(_RULES, "tile/flag")
        if self._trouble:
            status = Status(self._trouble, "over/no-go", is_warning=True)
        if not canvas.is_compact:
            room = room.centred(room.width, min(room.height, 488))
            line, room = room.cut_bottom(STATUS_HEIGHT, 10)
            paint_status(canvas, line, status)
        elif self._trouble:
            line, room = room.cut_bottom(canvas.height_of(status.text, room.width - 48) + 12, 10)
            paint_status(canvas, line, status)
        with scrolling.pane(canvas, room) as flow:
            flow.gap = 10
            flow.note(_RULES * canvas.is_compact, Align.CENTRE)
            name = flow.take(_box_height(canvas))
            label, box = name.centred(min(340, name.width), name.height).cut_left(90)
            canvas.text("Nickname", label)
            self._name.paint(canvas, box, partial(self._go_to, "easy"))
            self._paint_ways(flow)
            paint_terms(flow, self.terms, self._change_terms)

    def _paint_ways(self, flow: Flow) -> None:
        canvas = flow.canvas
        if canvas.is_compact and flow.width < _WIDE:
            bot, host, join = map(flow.take, _STACKED_HEIGHTS)
        else:
            height = max(_STACKED_HEIGHTS) if canvas.is_compact else 276
            bot, host, join = flow.take(height).columns((1.05, 0.85, 1.15), 10)
        self._paint_bots(canvas, _way_in(canvas, bot, "Play a bot", "icon/gear"))
        self._paint_host(canvas, _way_in(canvas, host, "Host", "icon/duel"))
        self._paint_join(canvas, _way_in(canvas, join, "Join", "icon/boot"))
        if canvas.is_compact:
            flow.note("\n".join(f"{words}: {tip}" for words, tip in _AT_AN_ADDRESS.values()))

    def _paint_bots(self, canvas: Canvas, room: Rect) -> None:
        buttons = [
            Button(level.title(), partial(self._choose, Way.BOT, level), detail=trait, name=level)
            for level, trait in _BOTS.items()
        ]
        widgets.button_column(canvas, room, buttons)

    def _paint_host(self, canvas: Canvas, room: Rect) -> None:
        place, words = room.cut_bottom(TARGET if canvas.is_compact else _two_rows(canvas), 8)
        canvas.paragraph(_HOSTING, words, align=Align.CENTRE)
        widgets.button(canvas, place, Button(_HOST, partial(self._choose, Way.HOST)))

    def _paint_join(self, canvas: Canvas, room: Rect) -> None:
        buttons, boxes = room.cut_bottom(_two_rows(canvas), 12)
        above, below = (half.cut_bottom(_box_height(canvas), 3) for half in boxes.rows(2, 6))
        for (_, label), words in (
            (above, "A link, or the address of a server"),
            (below, "Room code"),
        ):
            canvas.text(words, label.cut_bottom(18)[0], Style.SMALL, canvas.colours.text_dim)
        self._address.paint(canvas, above[0], partial(self._go_to, "room"), self._type_address)
        self._room.paint(canvas, below[0], partial(self._choose, Way.JOIN), self._type_room)
        places = [place for row in buttons.rows(2, widgets.GAP) for place in row.columns(2, 6)]
        for place, (way, (words, tip)) in zip(places, _AT_AN_ADDRESS.items(), strict=True):
            widgets.button(canvas, place, Button(words, partial(self._choose, way), tip))


def _two_rows(canvas: Canvas) -> float:
    return 2 * widgets.button_height(canvas) + widgets.GAP


def _box_height(canvas: Canvas) -> float:
    return TARGET if canvas.is_compact else 32


def _way_in(canvas: Canvas, rect: Rect, title: str, icon: str) -> Rect:
    """A titled panel. Returns the room inside it."""
    widgets.panel(canvas, rect)
    top, room = rect.inset(12).cut_top(26, 10)
    picture, words = top.cut_left(26, 8)
    canvas.icon(icon, picture.centre, 1.5)
    canvas.heading(title, words, align=Align.LEFT)
    return room


def _fault_in_code(code: str) -> str:
    try:
        parse_code(code)
    except Problem as problem:
        return str(problem) if code else "type the room code that you were given"
    return ""


def begin(services: Services, plan: Plan | None = None) -> None:
    """The lobby lies under every duel, so that a wrong address can be mended there."""
    plan = plan or Plan()
    lobby = LobbyScreen(services, plan)
    services.stack.push(lobby)
    if plan.way:
        lobby.set_out(plan)
