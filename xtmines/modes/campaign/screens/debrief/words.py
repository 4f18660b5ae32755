"""What a debrief says. It is plain and kind, and says only what the record shows."""

from xtmines.coach.hints import Hint, Verdict
from xtmines.coach.passage import no_route
from xtmines.coach.proofs.steps import Basis
from xtmines.core.game import SECOND
from xtmines.core.text import counted, minutes
from xtmines.dealer.tour.careful import Walk
from xtmines.modes.campaign.review.crossing import Review
from xtmines.modes.campaign.review.moments import Guess, Pause
from xtmines.modes.campaign.rules.scoring import Tally
from xtmines.solver.odds import percentage
from xtmines.ui.panel.advice import Advice, hint_advice

_BOT = "a bot that walks only where the numbers prove it safe, and throws nothing"
CAREFUL = f"{_BOT.capitalize()}."
_NUMBERS = {1: "One number", 2: "Two numbers", 3: "Three numbers"}


def clock(milliseconds: int) -> str:
    return minutes(milliseconds // SECOND)


def length(milliseconds: int) -> str:
    if milliseconds < 10 * SECOND:
        return f"{milliseconds // 100 / 10} s"
    return f"{milliseconds // SECOND} s" if milliseconds < 100 * SECOND else clock(milliseconds)


def verdict(review: Review) -> str:
    """The best that can truly be said, first."""
    level, guesses = review.game.level, len(review.guesses)
    how = f"{'Across in' if level.tally else 'You kept going for'} {clock(level.milliseconds)}"
    if not level.steps:
        shows = "The careful player shows a way." * bool(review.careful)
        return f"You took no step on this field. {no_route(level.blasts_to_flag) or shows}".rstrip()
    if not (guesses or level.deaths):
        return f"{how}, and every step was proved safe."
    if proved := review.proved_steps:
        return f"{how}, and {proved} of your {counted(level.steps, 'step')} could be proved safe."
    return f"{how}."


def first_guess(review: Review) -> str:
    """Empty unless the rules pay for proof, and a step had none."""
    level, worth = review.game.level, review.game.rules.weights.all_proved
    if level.first_guess is None:
        return ""
    cost = f", which cost the {worth} for proof" * bool(level.tally)
    return f"The ! marks your first unproved step{cost}. Choose it to see that again."


def progress(review: Review, best: int | None) -> str:
    """Against the player's own past. `best` is the career's time for this rank."""
    game = review.game
    tally, rank = game.level.tally, game.level.rank.name
    if tally is None:
        shown = "The pauses show what the numbers were saying." * bool(review.pauses)
        return no_route(game.level.blasts_to_flag) * bool(game.level.steps) or shown
    lines = []
    if best is not None and best - tally.milliseconds >= 100:
        lines.append(f"That is {length(best - tally.milliseconds)} under your best as {rank}!")
    elif best is not None and best < tally.milliseconds:
        lines.append(f"Your best as {rank} is {clock(best)}.")
    elif best is not None:
        lines.append(f"That is your best time as {rank}.")
    has_paces = [t.counts_every_step for t in game.tallies[-2:]] == [True, True]
    if has_paces and (before := _pace(game.tallies[-2])) > _pace(tally):
        lines.append(f"You took {_pace(tally)} s a step, down from {before} s on the last field.")
    elif paused := sum(pause.milliseconds for pause in review.pauses):
        which = "the pauses below" if len(review.pauses) > 1 else "the pause below"
        lines.append(f"Without {which} you would have taken {clock(tally.milliseconds - paused)}.")
    return " ".join(lines)


def _pace(tally: Tally) -> float:
    return round(tally.milliseconds / SECOND / max(1, tally.steps), 1)


def effort(review: Review) -> str:
    """It stands beside the careful player's, so it says what makes the steps no match for his."""
    level = review.game.level
    parts = [
        counted(level.steps, "step") + " plus automark's" * (not level.counts_every_step),
        counted(level.deaths, "death") * bool(level.deaths),
        "not across" * (not level.tally),
    ]
    return f"You: {', '.join(filter(None, parts))}"


def careful_effort(walk: Walk) -> str:
    if not walk.arrives:
        return "The careful player: no route"
    guesses = walk.guesses - walk.walls
    parts = [
        counted(len(walk.steps), "step"),
        counted(guesses, "lucky guess", "lucky guesses") * bool(guesses),
        counted(walk.walls, "blast") * bool(walk.walls),
    ]
    return f"The careful player: {', '.join(filter(None, parts))}"


def legend(review: Review, *, is_small: bool) -> str:
    """Small maps have dots for guesses, and no pointer to ask who the careful player is."""
    has_comrades = bool(review.game.level.deal.layout.terrain.comrades)
    sentences = [
        "The thick line is the way taken. Thin lines are steps off it.",
        "Dots are guesses." * bool(review.guesses),
        f"The careful player is {_BOT}." * is_small,
        f"{'He' if is_small else 'The careful player'} goes out of his way for no comrade."
        * has_comrades,
    ]
    return " ".join(filter(None, sentences))


def what_waited(pause: Pause) -> str:
    """In a few words, for a list."""
    found, position = pause.waiting, pause.moment.situation.position
    if pause.is_after_death:
        return "Just after a death"
    if found is None or found.verdict is Verdict.GUESS:
        return "No deduction was waiting"
    if _is_wrong_mark(found, pause):
        return "A mark was wrong"
    if found.verdict is Verdict.BOMB:
        return "Bombs blocked the way"
    if pattern := next((step.pattern for step in reversed(found.proof) if step.pattern), ""):
        return f"A {pattern} proved a step"
    if not found.proof:
        return "A clear square was in reach"
    if _is_by_chain(found):
        return "A blast had proved a step"
    if not found.because:
        return "The bomb total proved a step"
    if [position.count_on(number) for number in found.because] == [0]:
        return "A 0 had cleared a square"
    return f"{_NUMBERS.get(len(found.because), 'Several numbers')} proved a step"


def _is_by_chain(found: Hint) -> bool:
    return [step.basis for step in found.proof] == [Basis.CHAIN]


def _is_wrong_mark(found: Hint, pause: Pause) -> bool:
    seen = pause.moment.situation
    return found.square in (seen.safe_marks if found.verdict is Verdict.BOMB else seen.bomb_marks)


def odds_of(guess: Guess) -> str:
    return "risk unknown" if guess.risk is None else f"{percentage(guess.risk)} risk"


def pause_advice(pause: Pause) -> Advice:
    lead, found = f"You paused here for {length(pause.milliseconds)}.", pause.waiting
    if found is None:
        return Advice(f"{lead} No deduction was waiting: no new square was within reach.")
    advice = hint_advice(found, pause.moment.situation)
    if found.verdict is Verdict.GUESS:
        text = "No deduction was waiting: no step was sure. This was the best guess."
        return advice._replace(text=f"{lead} {text}")
    if found.proof and not _is_wrong_mark(found, pause):
        what = "safe" if found.verdict is Verdict.SAFE else "a bomb"
        which = "A blast beside it had" if _is_by_chain(found) else "The numbers"
        return advice._replace(text=f"{lead} {which} proved the square in the diamond {what}.")
    return advice._replace(text=f"{lead} {advice.text}")


def guess_advice(guess: Guess, found: Hint | None) -> Advice:
    """`found` is what the coach would have said instead."""
    chance = "" if guess.risk is None else f": the chance of a bomb was {percentage(guess.risk)}"
    lead = f"The step to the ? was a guess{chance}."
    if found is None or found.verdict is Verdict.GUESS or not guess.had_safe_step:
        return Advice(f"{lead} No sure step was in sight, so it was no mistake.")
    advice = hint_advice(found, guess.moment.situation)
    if found.verdict is Verdict.SAFE:
        return advice._replace(text=f"{lead} The square in the diamond was sure to be safe.")
    return advice._replace(text=f"{lead} The mark in the diamond was wrong: that is a bomb.")
