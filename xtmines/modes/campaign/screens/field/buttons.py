"""The buttons for playing a campaign field, with the prices of the aids."""

from xtmines.modes.campaign.rules.edition import AIDS
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.ui.play.play import Play
from xtmines.ui.toolkit.widgets import Button

TIPS = {
    "show": "Show the man, or the count of his square.",
    "automark": "Mark the squares around the man safe when his count is 0.",
    "extended": "Automark that spreads by itself, from lieutenant up.",
    "sanity": "Warn of marks that a count rules out.",
    "hint": "Show a safe step toward the flag, and why.",
    "pause": "Stop the clock and hide the field.",
}


def _button(play: Play[Campaign], action: str, **details: object) -> Button:
    prices = play.game.rules.prices
    cost = f" Costs {prices[action]}% of the level's points." if action in prices else ""
    return play.commands.button(action.title(), action, TIPS[action] + cost, **details)


def _price(game: Campaign, aid: str) -> str:
    return f"−{game.rules.prices[aid]}%" if aid in game.rules.prices else "free"


def aid_switch(play: Play[Campaign], aid: str) -> Button:
    is_on, price = aid in play.game.aids, _price(play.game, aid)
    state = f"{'on' if is_on else 'off'}, {price}"
    spec = _button(play, aid, is_on=is_on, detail=state, room=f"off, {price}")
    if aid == "extended" and not play.game.may_extend:
        return spec._replace(action=None, detail="lieutenant+", room="lieutenant+")
    return spec


def hint_button(play: Play[Campaign]) -> Button:
    hint = _button(play, "hint", detail=_price(play.game, "hint"))
    if why_not := play.game.rules.why_no_hints:
        hint = hint._replace(action=None, detail="none", tip=why_not)
    return hint


def show_button(play: Play[Campaign]) -> Button:
    shown = "man" if play.panel.view.man.is_shown else "count"
    return _button(play, "show", detail=shown, room="count")


def pause_button(play: Play[Campaign]) -> Button:
    return _button(play, "pause", is_on=play.is_paused)


def aid_switches(play: Play[Campaign]) -> list[Button]:
    return [aid_switch(play, aid) for aid in AIDS]


def play_buttons(play: Play[Campaign], *tools: Button) -> list[Button]:
    return [show_button(play), *aid_switches(play), *tools, hint_button(play), pause_button(play)]
