"""Where the time went, in plain words. They say only what the two records show."""

from typing import NamedTuple

from xtmines.core.game import SECOND
from xtmines.core.text import counted, listed
from xtmines.modes.campaign.review.stretches import STRETCHES, Stretch, Trip
from xtmines.modes.campaign.screens.debrief.words import clock

NAMES = ("First quarter", "Second quarter", "Third quarter", "Last quarter")
_YOU = "you"
#: In milliseconds. Anything less is level: a friend's times are only that exact.
_NOTICEABLE = 2 * SECOND


class Split(NamedTuple):
    """One stretch of both trips."""

    #: What the player lost there, in milliseconds. None unless both got through it.
    lost: int | None
    outcome: str
    why: str


def splits(yours: Trip, theirs: Trip, name: str) -> list[Split]:
    """Up to the last stretch that either reached."""
    reached = max(len(yours.stretches), len(theirs.stretches))
    return [_split(yours, theirs, name, number) for number in range(min(reached, STRETCHES))]


def verdict(yours: Trip, theirs: Trip, name: str) -> str:
    if not (yours.is_crossed and theirs.is_crossed):
        if yours.is_crossed == theirs.is_crossed:
            return "Neither of you got across."
        first, second = (_YOU, name) if yours.is_crossed else (name, _YOU)
        return _sentence(f"{first} got across, and {second} did not", first)
    # In whole seconds, as the table shows them.
    late = yours.game.level.milliseconds // SECOND - theirs.game.level.milliseconds // SECOND
    lead = yours.game.score - theirs.game.score
    time = f"were {_length(abs(late) * SECOND)} {'slower' if late > 0 else 'quicker'}"
    points = f"{'won' if lead > 0 else 'lost'} by {counted(abs(lead), 'point')}"
    link = "but" if late * lead > 0 else "and"
    how = f"{time} than {name}" if late else f"took as long as {name}"
    return f"You {how}, {link} {points if lead else 'tied on points'}."


def other_points(yours: Trip, theirs: Trip, name: str) -> str:
    """What besides the clock set the scores apart, or ""."""
    own, other = yours.game.level.tally, theirs.game.level.tally
    if not (own and other):
        return ""
    facts = (
        ("rescued {}", "more comrade", own.comrades - other.comrades),
        ("had {}", "more death", own.deaths - other.deaths),
        ("kept {}", "more grenade", own.pieces_left - other.pieces_left),
        ("set off {}", "more bomb", own.bombs_set_off - other.bombs_set_off),
    )
    sentences = []
    for who, sign, tally in ((_YOU, 1, own), (name, -1, other)):
        deeds = [deed.format(counted(abs(n), noun)) for deed, noun, n in facts if n * sign > 0]
        if tally.penalty and own.penalty != other.penalty:
            deeds.append(f"paid {tally.penalty}% for aids")
        sentences += [_sentence(f"{who} {listed(deeds)}", who)] * bool(deeds)
    return " ".join(sentences)


def effort(trip: Trip) -> str:
    level = trip.game.level
    points = counted(trip.game.score, "point") if trip.is_crossed else "not across"
    return f"{clock(level.milliseconds)}, {points}"


def times(yours: Trip, theirs: Trip, name: str, number: int) -> str:
    trips = ((yours, "You"), (theirs, name))
    reached = [(t.stretches[number], who) for t, who in trips if number < len(t.stretches)]
    return ", ".join(f"{who} {clock(stretch.milliseconds)}" for stretch, who in reached)


def _split(yours: Trip, theirs: Trip, name: str, number: int) -> Split:
    trips = ((yours, _YOU), (theirs, name))
    if stopped := [(trip, who) for trip, who in trips if not trip.got_through(number)]:
        why = " ".join(_stop(trip, who, number) for trip, who in stopped)
        return Split(None, "no match", why)
    own, other = yours.stretches[number], theirs.stretches[number]
    lost = own.milliseconds - other.milliseconds
    if abs(lost) < _NOTICEABLE:
        return Split(0, "level", "There was nothing in it.")
    why = _cause(own, _YOU, other, name) if lost > 0 else _cause(other, name, own, _YOU)
    return Split(lost, f"you {'lost' if lost > 0 else 'gained'} {_length(abs(lost))}", why)


def _stop(trip: Trip, who: str, number: int) -> str:
    if number >= len(trip.stretches):
        return _sentence(f"{who} did not get this far", who)
    how = {"blown up": "ran out of lives", "out of time": "ran out of time"}
    return _sentence(f"{who} {how.get(str(trip.game.ending), 'gave up')} here", who)


def _cause(slow: Stretch, slower: str, quick: Stretch, quicker: str) -> str:
    """Whatever accounts for a third of the difference or more."""
    if not (quick.steps or quick.milliseconds):
        return _sentence(f"{quicker} took a short cut past it", quicker)
    third = (slow.milliseconds - quick.milliseconds) / 3
    causes = []
    if (rescues := slow.rescues - quick.rescues) > 0:
        causes.append(f"fetched {'a comrade' if rescues == 1 else f'{rescues} more comrades'}")
    if slow.deaths > quick.deaths:
        causes.append("died" + f" {slow.deaths} times" * (slow.deaths > 1))
    if (steps := slow.steps - quick.steps) * _pace(slow) >= third:
        causes.append(f"took {counted(steps, 'more step')}")
    if (paused := slow.paused - quick.paused) >= third:
        causes.append(f"stood still for {_length(paused)}{' longer' * bool(quick.paused)}")
    if not causes:
        own, other = (f"{_pace(each) / SECOND:.1f} s" for each in (slow, quick))
        if own == other:
            return _sentence(f"{slower} lost a little here and there", slower)
        return _sentence(f"{slower} took {own} a step, and {quicker} {other}", slower)
    blast = f", while {quicker} threw a grenade" * (quick.throws > slow.throws and steps > 0)
    return _sentence(f"{slower} {listed(causes)}{blast}", slower)


def _pace(stretch: Stretch) -> float:
    """Milliseconds a step, long pauses apart."""
    return (stretch.milliseconds - stretch.paused) / max(1, stretch.steps)


def _length(milliseconds: int) -> str:
    seconds = round(milliseconds / SECOND)
    return f"{seconds} s" if seconds < 100 else clock(seconds * SECOND)


def _sentence(words: str, subject: str) -> str:
    """A name keeps its own letters."""
    return f"{words[0].upper() if subject == _YOU else words[0]}{words[1:]}."
