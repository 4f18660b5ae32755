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


def play_buttons(play: Play[Campaign], pencil: Button) -> list[Button]:
    game, prices = play.game, play.game.rules.prices

    def button(action: str, **details: object) -> Button:
        cost = f" Costs {prices[action]}% of the level's points." if action in prices else ""
        return play.commands.button(action.title(), action, TIPS[action] + cost, **details)

    def price(aid: str) -> str:
        return f"−{prices[aid]}%" if aid in prices else "free"

    def switch(aid: str) -> Button:
        is_on = aid in game.aids
        state = f"{'on' if is_on else 'off'}, {price(aid)}"
        spec = button(aid, is_on=is_on, detail=state, room=f"off, {price(aid)}")
        return spec if aid != "extended" or game.may_extend else spec._replace(action=None)

    return [
        button("show", detail="man" if play.panel.view.man.is_shown else "count", room="count"),
        *map(switch, AIDS),
        pencil,
        button("hint", detail=price("hint")),
        button("pause", is_on=play.is_paused),
    ]
