"""What many of the page's tests do on their way."""

import json

from xtmines.modes.duel.terms import Terms

MIDDLE = (4, 4)
#: Nobody waits for a turn, and the squares suit a finger.
SMALL = Terms(9, 9, 25, True, seconds=120)


def accept(visitor, name):
    visitor.page.get_by_label("Your name").fill(name)
    visitor.click("Play")
    visitor.wait_until("duel.opponent")
    return visitor


def set_terms(visitor, *, parallel=False, **sliders):
    for name, value in sliders.items():
        visitor.page.get_by_role("slider", name=name).fill(str(value))
    visitor.page.get_by_label("Parallel").set_checked(parallel)


def opened(visitor):
    counts = visitor.ask("Object.fromEntries(duel.counts)")
    return {tuple(json.loads(f"[{key}]")): count for key, count in counts.items()}


def moves(server):
    """Every move that the server has taken."""
    (room,) = server.lobby.rooms.values()
    entries = server.call(lambda: list(room._referee._record.entries))
    return [(each.move.verb, each.move.square) for each in entries if hasattr(each, "move")]


def begin(visitor, bo):
    accept(visitor, "Ann").click("Ready")
    bo.until(lambda view: view.is_playing)
    visitor.wait_until("duel.isPlaying")
    return visitor


def sync(visitor, bo):
    """Returns once the server has dealt with all that the visitor has sent."""
    said = len(bo.view.chat)
    visitor.ask("(line.value = 'sync', say.requestSubmit(), line.blur())")
    bo.until(lambda view: any(each.text == "sync" for each in list(view.chat)[said:]))


def storing(address, items):
    stored = [{"name": name, "value": value} for name, value in items.items()]
    return {"cookies": [], "origins": [{"origin": f"http://{address}", "localStorage": stored}]}
