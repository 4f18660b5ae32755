"""Planks: ground in the place of one or two barrier squares."""

from dataclasses import replace
from typing import cast

from xtmines.core.board import Board
from xtmines.core.grid import Square, is_neighbour
from xtmines.core.text import counted
from xtmines.dealer.veteran.terrain import VeteranTerrain
from xtmines.modes.campaign.rules.kit.piece import Aim, Effect, Piece, Preview
from xtmines.modes.campaign.rules.minefield import Minefield


class Planks(Piece):
    """The first lies beside walked ground, and the second beside that or the first."""

    name = "planks"
    tip = "Make ground of one or two squares of water, wall or any barrier by walked ground."
    verb = "lay them"
    cry = "Planks coming through!"
    sound = "planks"
    squares_to_aim = 2
    second_is_optional = True

    @property
    def plural(self) -> str:
        return self.name

    @property
    def one(self) -> str:
        return self.name

    def reach(self, field: Minefield, chosen: Aim) -> set[Square]:
        beside = {s for square in (*field.walked, *chosen) for s in field.grid.neighbours(square)}
        return beside & field.terrain.barriers

    def how_to_aim(self, field: Minefield, chosen: Aim) -> str:
        if chosen:
            return "Pick a second barrier square, or the same again to lay only one."
        return "Pick a barrier square beside walked ground."

    def why_not(self, field: Minefield, aim: Aim) -> str | None:
        square, terrain = aim[-1], field.terrain
        if square not in terrain.barriers:
            kind = terrain.kind_at(square)
            if kind and kind.is_solid:
                return f"Planks cannot go over a {kind.noun}."
            return "Planks go only over a barrier."
        if field.touches_walked(square) or any(is_neighbour(square, s) for s in aim[:-1]):
            return None
        return "Too far: planks start beside walked ground."

    def preview(self, board: Board, aim: Aim) -> Preview:
        laid = frozenset(aim)
        squares = counted(len(laid), "square")
        return Preview(laid, prospect=f"{squares} of safe ground, with a count once entered.")

    def use(self, field: Minefield, aim: Aim) -> Effect:
        terrain = cast("VeteranTerrain", field.terrain).with_planks(aim)
        field.layout = replace(field.layout, terrain=terrain)
        return Effect(changed=frozenset(aim), news="The planks are laid.")


PLANKS = Planks()
