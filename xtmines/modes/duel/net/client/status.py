"""How a duel stands, in words for the one client that reads them."""

from collections.abc import Collection

from xtmines.modes.duel.names import YOU
from xtmines.modes.duel.net.client.view import DuelView
from xtmines.modes.duel.net.protocol import Presence


def status_line(view: DuelView) -> str:
    if view.winner:
        return f"{view.verdict} {view.outcome} {room_news(view)}".rstrip()
    if news := room_news(view):
        return news
    if not view.has_opponent:
        return waiting_line(view)
    if not view.game:
        others = [each.name for seat, each in view.players.items() if seat != view.seat]
        return f"{' against '.join(others)}." if not view.seat else f"You face {others[0]}."
    if view.turn is None:
        return "Dig at will." if view.seat else "Both dig at will."
    return "Your turn." if view.turn == view.seat else f"{view.name(view.turn)} to dig."


def waiting_line(view: DuelView) -> str:
    if view.departed and view.is_with_strangers:
        return f"{view.departed} has gone. Waiting for someone else."
    return "Waiting for an opponent."


def room_news(view: DuelView) -> str:
    """Of the connection, the other player, or the last request. Mostly there is none."""
    if not view.is_connected:
        return view.status_text
    if gone := view.names_with(Presence.LEFT):
        return f"{gone[0]} has left."
    if view.refusal:
        return view.refusal
    if not view.may_dig and (away := view.names_with(Presence.AWAY)):
        return f"{away[0]} has lost the connection, and may come back."
    return _readiness(view) if view.has_opponent and not view.is_playing else ""


def _readiness(view: DuelView) -> str:
    if view.proposer:
        is_own = view.proposer == view.seat
        who = "You propose" if is_own else f"{view.name(view.proposer)} proposes"
        return f"{who} new terms."
    ready = next((each for each in view.players.values() if each.ready), None)
    if ready is None:
        is_newcomer = view.winner and not view.is_rematch
        return f"{view.opponent.name} has joined." if is_newcomer and view.opponent else ""
    if ready.seat == view.seat:
        return "You have asked for a rematch." if view.is_rematch else "You are ready."
    return f"{ready.name} is ready{' for a rematch' if view.is_rematch else ''}."


def miss_line(view: DuelView, seats: Collection[str]) -> str:
    """For the seats whose clocks have just run out."""
    if len(seats) > 1:
        return "You both missed a turn." if view.seat else "Both missed a turn."
    return "".join(f"{YOU if s == view.seat else view.name(s)} missed a turn." for s in seats)
