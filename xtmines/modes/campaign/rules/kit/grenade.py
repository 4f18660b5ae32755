"""The grenade: one square within a short throw."""

from xtmines.core.grid import Square, manhattan
from xtmines.core.moves import Move
from xtmines.modes.campaign.rules.kit.explosive import Explosive
from xtmines.modes.campaign.rules.kit.piece import Aim, diamond
from xtmines.modes.campaign.rules.minefield import Minefield

THROW = "throw"


class Grenade(Explosive):
    """Its range is a figure of the rules, and it has a move of its own."""

    name = "grenade"
    tip = "Blow up a square nearby. Its chain of bombs kills if one is beside you."
    verb = THROW

    def move(self, aim: Aim) -> Move:
        return Move(THROW, aim[0])

    def reach(self, field: Minefield, chosen: Aim) -> set[Square]:
        return diamond(field.man, field.grenade_range)

    def how_to_aim(self, field: Minefield, chosen: Aim) -> str:
        return f"Aim inside the diamond, up to {field.grenade_range} squares away."

    def why_not(self, field: Minefield, aim: Aim) -> str | None:
        distance, reach = manhattan(aim[-1], field.man), field.grenade_range
        too_far = f"That is {distance} squares away, and a grenade reaches {reach}."
        return super().why_not(field, aim) or (too_far if distance > reach else None)


GRENADE = Grenade()
