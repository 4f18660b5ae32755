"""What a host passes on: the link, its QR code, and how a friend elsewhere can reach it."""

import re
from functools import lru_cache

from xtmines.modes.duel.net.addresses import parse_address, qr_rows
from xtmines.modes.duel.screens.plans import Way
from xtmines.modes.duel.screens.session import DuelSession
from xtmines.modes.duel.screens.terms import described
from xtmines.platform.frame import BLACK, WHITE
from xtmines.ui.desktop import Desktop
from xtmines.ui.screen import Screen, ScreenStack
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.widgets import Button

#: What the pixel capitals can spell, where letter case does not matter.
_FITS_CAPITALS = re.compile(r"[A-Za-z0-9.:-]{1,30}")
#: In modules. A scanner needs this much white round the code.
_QUIET_ZONE = 4
#: A page this wide has the code beside the link.
_WIDE = 700
_TO_SEND = "Send this link, or let a phone scan it"
_FOR_HERE = "The link, for a browser on this computer"
_WAYS_TO_REACH = {
    "On the same network": (
        "On the same Wi-Fi, the link works as it is. If it does not open, allow port {port} in "
        "this computer's firewall. Guest and hotel networks often keep their users apart."
    ),
    "With a VPN, which is the easiest from afar": (
        "Both of you install one such as Tailscale or ZeroTier, and join the same network. Host "
        "again, and press Other address until the link shows this computer's address in the VPN."
    ),
    "By port forwarding": (
        "In your router's settings, forward TCP port {port} to this computer. In the link, put the "
        "router's public address, which its status page shows, before :{port}. Undo it afterwards."
    ),
    "Through an ssh tunnel": (
        "If your friend can log in to this computer, they run: "
        "ssh -N -L {port}:localhost:{port} USER@THIS-COMPUTER and open the link with localhost "
        "before :{port}."
    ),
}

_cached_qr = lru_cache(maxsize=4)(qr_rows)


class Invitation:
    """Paints the way into a session's room, and copies it."""

    def __init__(self, session: DuelSession, desktop: Desktop, stack: ScreenStack) -> None:
        self._session = session
        self._desktop = desktop
        self._stack = stack
        self._choice = 0
        self._copied = ""

    @property
    def address(self) -> str:
        own = self._session.duel.addresses
        return own[self._choice % len(own)] if own else self._session.plan.address

    @property
    def text(self) -> str:
        return parse_address(self.address).link_to(self._session.duel.room)

    def _copy(self) -> None:
        self._copied = self.text
        self._desktop.copy(self.text)

    def _choose_next(self) -> None:
        self._choice += 1

    def _explain(self) -> None:
        self._stack.push(ReachingScreen(parse_address(self._session.duel.addresses[-1]).port))

    def paint(self, canvas: Canvas, title: str, way_out: Button) -> None:
        duel, label = self._session.duel, "Copied" if self._copied == self.text else "Copy"
        tip = "It opens in a browser, and can be pasted into xtmines under Join."
        buttons = [Button(label, self._copy, tip, is_primary=True, name="Copy")]
        if len(duel.addresses) > 1:
            tip = "This computer is on several networks. Use the one that your friend is on."
            buttons.append(Button("Other address", self._choose_next, tip))
        if duel.addresses:
            buttons.append(Button("Friend far away?", self._explain, "Four ways to be reached."))
        room = widgets.page(canvas, title, [*buttons, way_out])
        if not canvas.is_compact:
            room = room.centred(min(860, room.width), 440)
        with scrolling.pane(canvas, room) as flow:
            flow.gap = 12
            flow.text(f"The field is {described(duel.next_terms)}", align=Align.CENTRE)
            side = 240 if canvas.is_compact else 300
            if flow.width >= _WIDE:
                square, words = flow.take(side).cut_left(side, 12)
            else:
                words, square = flow.take(280), flow.take(side).centred(side, side)
            _paint_qr(canvas, square, self.text)
            self._paint_words(canvas, *words.rows(3, 12))
            ink = canvas.colours.accent if self._is_closed else canvas.colours.text_dim
            flow.text(self._reach(), colour=ink, align=Align.CENTRE)

    def _paint_words(self, canvas: Canvas, link: Rect, address: Rect, code: Rect) -> None:
        below = _labelled(canvas, link, _FOR_HERE if self._is_closed else _TO_SEND)
        canvas.paragraph(self.text, below, Style.BOLD, align=Align.CENTRE, may_shorten=True)
        _paint_large(canvas, address, "Address, for xtmines under Join", self.address)
        _paint_large(canvas, code, "Room code", self._session.duel.room)

    @property
    def _is_closed(self) -> bool:
        return parse_address(self.address).is_loopback

    def _reach(self) -> str:
        plan = self._session.plan
        if self._is_closed:
            remedy = (
                "host again and answer Open to the network"
                if plan.way is Way.HOST
                else "put the server's network address in it"
            )
            return f"Only this computer can open the link.\nFor a phone or a friend, {remedy}."
        text = "Your friend needs only a browser. Later arrivals can watch."
        if plan.way is not Way.HOST or plan.public:
            return text
        return f"{text}\nThis link works on your own network, such as the same Wi-Fi."


class InvitationScreen(Screen):
    """The invitation again, from within a room."""

    def __init__(self, invitation: Invitation, session: DuelSession) -> None:
        self._invitation = invitation
        self._duel = session.duel
        self._had_opponent = self._duel.has_opponent

    def update(self) -> None:
        if self._duel.has_opponent and not self._had_opponent:
            self.close()

    def paint(self, canvas: Canvas) -> None:
        self._invitation.paint(canvas, "Invite a friend", Button("Back", self.close))


class ReachingScreen(Screen):
    """Tells a host who is no expert how a friend in another house can connect."""

    def __init__(self, port: int) -> None:
        self._port = port

    def paint(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, "Reaching a friend", [Button("Back", self.close)])
        if not canvas.is_compact:
            room = room.centred(
                min(860, room.width), min(room.height, canvas.panes[""].content_height)
            )
        with scrolling.pane(canvas, room) as flow:
            for head, text in _WAYS_TO_REACH.items():
                with flow.card(padding=12 if canvas.is_compact else 16) as card:
                    card.text(head, Style.BOLD, canvas.colours.accent)
                    card.text(text.format(port=self._port))
            text = "All but the tunnel need the answer Open to the network when you host."
            flow.text(text, colour=canvas.colours.text_dim, align=Align.CENTRE)


def _paint_qr(canvas: Canvas, rect: Rect, link: str) -> None:
    """Black on white in every theme, and each module a whole number of pixels."""
    rows = _cached_qr(link)
    side = int(rect.width * canvas.scale / (len(rows) + 2 * _QUIET_ZONE)) / canvas.scale
    code = rect.centred(side * len(rows), side * len(rows))
    canvas.fill(rect, WHITE)
    for y, row in enumerate(rows):
        for run in re.finditer("1+", row):
            left, width = code.x + run.start() * side, len(run[0]) * side
            canvas.fill(Rect(left, code.y + y * side, width, side), BLACK)


def _labelled(canvas: Canvas, rect: Rect, label: str) -> Rect:
    widgets.panel(canvas, rect)
    above, below = rect.inset(16, 10).cut_top(20)
    canvas.text(label, above, colour=canvas.colours.text_dim, align=Align.CENTRE)
    return below


def _paint_large(canvas: Canvas, rect: Rect, label: str, words: str) -> None:
    below = _labelled(canvas, rect, label)
    if _FITS_CAPITALS.fullmatch(words):
        canvas.heading(words, below, 4, canvas.colours.text)
    else:
        canvas.paragraph(words, below, align=Align.CENTRE, may_shorten=True)
