"""How a campaign looks and what it reads out, in play and in replays."""

from collections.abc import Iterator

from xtmines.coach.passage import no_route
from xtmines.core.orders import WILD
from xtmines.core.text import counted, minutes
from xtmines.modes.campaign.files.daily import day_of, table_of
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.level import Level
from xtmines.platform.frame import WHITE
from xtmines.ui.field.looks import Looks
from xtmines.ui.panel.status import Readout
from xtmines.ui.presenter import Presenter
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.theme import faded

#: The clock ticks aloud from here down.
LAST_SECONDS = 10
_RUNG = 40
#: The room that a readout of width 1 needs with its icon, and its share of the gaps.
_UNIT = 104
_BOMBS = "All that have not gone off: hidden, marked or in a belt."
PAR = (
    "Par is the steps of a careful player: a bot that walks only where the numbers prove it safe, "
    "throws nothing and seeks no comrade. It sets the clock. More steps cost only time."
)
_NO_PAR = "Par is shown only where it compares: for the whole way, with no extended automark."


def looks(game: Campaign) -> Looks:
    if game.level.rank.battle:
        # The scenery's code would hold up Classic's first frame by 5 ms.
        from xtmines.modes.campaign.screens.scenery.battle import battle_looks

        return battle_looks(game.rules.ranks[game.level.place - 1].name, game.rank_name)
    return Looks(game.level.rank.name, game.rank_name, may_hide_counts=True)


def readouts(
    game: Campaign,
    bombs_to_go: int = 0,
    lives_to_go: int = 0,
    *,
    has_kit: bool = True,
    hides_clock: bool = False,
) -> list[Readout]:
    """What is still to go on the screen is counted in, so that no readout gives a blast away."""
    setup, lives = game.setup, game.lives + lives_to_go
    kind = "practice" if setup.is_practice else day_of(setup) and table_of(setup)
    unfairness, why = _unfairness(game.level)
    # Every battle is fair, so this field came from a file.
    battle = game.level.rank.battle
    title = "Map" if unfairness and battle else battle or "Rank"
    if game.rules.has_choices and not (game.next_rank or game.is_single or unfairness):
        title = "Last battle"
    traits = ", ".join(filter(None, (title, kind, unfairness)))
    score = f"Score (−{game.penalty}%)" if game.penalty and not game.level.tally else "Score"
    kit_icon = game.kit[0].icon if game.kit else f"{game.rules.supply.icon}-spent"
    is_late = game.is_clock_running and game.seconds_left < LAST_SECONDS
    time = "-:--" if hides_clock and not is_late else minutes(game.seconds_left)
    row = [
        Readout(traits, game.rank_name, f"insignia/{game.rank_name}", width=1.78, tip=why),
        Readout(score, str(game.score), "icon/score", width=1.32, is_vital=True),
        Readout(
            "Lives",
            str(lives),
            "icon/life" if lives else "icon/life-lost",
            width=0.73,
            is_vital=True,
        ),
        *[Readout(f"{game.rules.kit_noun.title()}s", str(len(game.kit)), kit_icon)] * has_kit,
        Readout("Time", time, "icon/clock", is_late, is_vital=True),
        *progress(game),
        Readout("Bombs", str(game.bombs + bombs_to_go), "icon/bomb", width=0.85, tip=_BOMBS),
    ]
    needed = _UNIT * sum(readout.width for readout in row)
    return [readout._replace(least_row_for_icon=needed) for readout in row]


def _unfairness(level: Level) -> tuple[str, str]:
    """A word for a field that is not fair, and what that means."""
    if level.deal.is_fair:
        return "", ""
    if level.blasts_to_flag == 0:
        return "wild", WILD
    return "no route" if level.blasts_to_flag is None else "walled", no_route(level.blasts_to_flag)


def progress(game: Campaign) -> Iterator[Readout]:
    level = game.level
    may_compare = not game.ending and level.counts_every_step and level.blasts_to_flag is not None
    if level.par and (level.compares_with_par or may_compare):
        yield Readout(
            "Steps / par", f"{level.steps}/{level.par}", "icon/steps", width=1.36, tip=PAR
        )
    elif level.par:
        yield Readout("Steps", str(level.steps), "icon/steps", width=1.36, tip=_NO_PAR)
    if comrades := len(level.deal.layout.terrain.comrades):
        yield Readout("Comrades", f"{level.comrades}/{comrades}", "icon/comrade", width=1.05)


def against_par(steps: int, par: int) -> str:
    gap = f"{abs(steps - par)} {'under' if steps < par else 'over'}" if steps != par else "right on"
    return f"{counted(steps, 'step')}, {gap} par"


def paint_ladder(canvas: Canvas, places: list[Rect], reached: str) -> None:
    """An insignia in each place, from grunt up: bright as far as the rank reached."""
    names = CLASSIC.ladder
    for index, (place, name) in enumerate(zip(places, names, strict=True)):
        if name == reached:
            canvas.fill(place, canvas.colours.button)
            canvas.outline(place, canvas.colours.accent, 2)
        tint = WHITE if index <= names.index(reached) else faded(WHITE, 0.3)
        side = min(place.width, place.height) - 8
        canvas.sprite(f"insignia/{name}", place.centred(side, side), tint)


def paint_side_ladder(canvas: Canvas, field: Rect, reached: str) -> None:
    """Beside the field, where a wide window leaves room."""
    if field.x >= _RUNG + 24 and not canvas.is_compact:
        column = Rect(field.x - _RUNG - 14, field.y, _RUNG, field.height)
        places = column.centred(_RUNG, min(field.height, 10 * (_RUNG + 4))).rows(10, 4)
        paint_ladder(canvas, places[::-1], reached)


PRESENTER = Presenter(looks, readouts, message=lambda game, _: game.bare_message)
