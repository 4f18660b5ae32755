"""The end of a campaign: its score goes in, and the table is shown with what to do next."""

from collections.abc import Sequence
from functools import partial

from xtmines.core.events import Ending
from xtmines.core.orders import Deal
from xtmines.core.text import counted, ordinal
from xtmines.modes.campaign.rules.codes import campaign_challenge
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.scoring import table_of
from xtmines.store.scores.results import Receipt
from xtmines.ui.dialogs import with_name
from xtmines.ui.play.play import Play
from xtmines.ui.play.sharing import code_button
from xtmines.ui.services import Services
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.widgets import Button

_HOW = {
    Ending.WON: "You became god",
    Ending.BLOWN_UP: "Out of lives as {}",
    Ending.OUT_OF_TIME: "Out of time as {}",
    Ending.GAVE_UP: "You gave up as {}",
}


def show_final_table(services: Services, play: Play[Campaign], buttons: Sequence[Button]) -> None:
    once_named(services, play.game, partial(_show, services, play, buttons))


def once_named(services: Services, game: Campaign, show: Action) -> None:
    """A game that may place asks for the player's name first."""
    if game.score and not game.setup.is_practice:
        with_name(services.stack, services.preferences, show, result(game))
    else:
        show()


def _show(services: Services, play: Play[Campaign], buttons: Sequence[Button]) -> None:
    game = play.game
    lines = [f"{result(game)} Entering the score…", ""]
    buttons = [code_button(services, play.match), *buttons]
    table = services.navigator.open_final_table(table_of(game), play.match.id, lines[0], buttons)

    def tell(index: int, line: str) -> None:
        lines[index] = line
        table.news = "\n".join(lines).strip()

    def entered(receipt: Receipt) -> None:
        tell(0, f"{result(game)} {placing(game, receipt)}")
        table.reload()

    if play.autosave:
        play.autosave.submit(entered)
    services.worker.submit(partial(_way_back, game, play.match.record.deals[0]), partial(tell, 1))


def result(game: Campaign) -> str:
    how = _HOW[game.ending or Ending.GAVE_UP].format(game.rank_name)
    return f"{how}, with {counted(game.score, 'point')}."


def _way_back(game: Campaign, first: Deal) -> str:
    challenge = campaign_challenge(game, first)
    return f"The code for these fields, to pass on: {challenge.code}" if challenge else ""


def placing(game: Campaign, receipt: Receipt) -> str:
    if game.setup.is_practice:
        return "Practice sets no record."
    if receipt.is_waiting:
        return "Your score is waiting, and goes in at the next chance."
    if receipt.place:
        return f"That takes {ordinal(receipt.place)} place!"
    return "That does not make the table." if not receipt.trouble else ""
