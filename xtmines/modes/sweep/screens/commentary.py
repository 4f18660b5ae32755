"""What the coach says of each click in a replay of Sweep. It is worked out on the worker."""

from collections.abc import Sequence
from dataclasses import replace

from xtmines.core.processor import thread_time
from xtmines.core.record import Record
from xtmines.core.text import counted
from xtmines.modes.sweep.click_review import JudgedClick, Judgement, judge_clicks
from xtmines.solver.odds import percentage
from xtmines.ui.panel.advice import Topic, paid_hint
from xtmines.ui.panel.status import Status
from xtmines.ui.presenter import Remark

#: Seconds of processor time for judging, and as many again for proofs.
_PATIENCE = 3
_PLAIN = {
    Judgement.FIRST: ("The first dig: there was nothing to go by.", "icon/boot"),
    Judgement.PROVED: ("No guess: the numbers proved that {click} safe.", "tile/tick"),
    Judgement.MARK: ("A mark opens nothing, so it is no guess.", "tile/flag"),
    Judgement.WASTED: ("A wasted click: it changed nothing.", "over/no-go"),
    Judgement.UNJUDGED: ("That {click} is not judged: it would take too long.", "icon/eye"),
}


def remarks_on(record: Record) -> dict[int, Remark]:
    """By each click's place among the record's moves."""
    clicks = judge_clicks(record, _PATIENCE)
    deadline = thread_time() + _PATIENCE
    return {index: _remark(click, thread_time() < deadline) for index, click in clicks.items()}


def summing_up(remarks: Sequence[Remark]) -> str:
    found = [remark.judgement for remark in remarks]
    forced, needless = found.count(Judgement.FORCED), found.count(Judgement.NEEDLESS)
    unjudged = found.count(Judgement.UNJUDGED)
    rest = f" {counted(unjudged, 'click')} could not be judged." if unjudged else ""
    if not forced + needless:
        return rest.strip() or "No click was a guess."
    guesses = counted(forced + needless, "guess", "guesses")
    return f"{guesses}: {forced} forced, {needless} with a safe square waiting.{rest}"


def _remark(click: JudgedClick, has_time: bool) -> Remark:
    judgement, noun = click.judgement, click.move.verb
    if click.before is None:
        text, icon = _PLAIN[judgement]
        return Remark(Status(text.format(click=noun), icon), judgement)
    risk = percentage(click.risk or 0)
    risk = f"{risk} risk" if noun == "dig" else f"{risk} risk on its worst square"
    if judgement is Judgement.FORCED:
        least = percentage(click.least_risk or 0)
        best = "the least there was" if risk.startswith(least) else f"the least was {least}"
        text = f"A forced guess, with no safe square to be had: {risk}, {best}."
        return Remark(Status(text, "tile/question"), judgement, is_guess=True)
    were = "was" if click.safe_squares == 1 else "were"
    text = f"A guess at {risk}, while {counted(click.safe_squares, 'safe square')} {were} waiting."
    status = Status(text, "icon/hint", is_warning=True)
    if not has_time:
        return Remark(status, judgement, is_guess=True)
    # A wrong flag would take the hint's place.
    hinted = paid_hint(replace(click.before, bomb_marks=frozenset()))
    advice = hinted._replace(
        text=f"{text} The diamond shows {'it' if click.safe_squares == 1 else 'one'}.",
        topic=Topic.GUESS,
        is_safe_step=False,
        situation=click.before,
    )
    return Remark(status, judgement, is_guess=True, advice=advice)
