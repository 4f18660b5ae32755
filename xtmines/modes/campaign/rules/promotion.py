"""A promotion with something to choose: the next battle, and one thing to take into it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from xtmines.core.moves import Move, Refused
from xtmines.core.text import quoted
from xtmines.modes.campaign.rules.kit.piece import Piece

#: The moves, each with a name after it.
BATTLE, TAKE, DROP = CHOICES = ("battle", "take", "drop")
#: What `take` may name besides a piece.
LIFE, NOTHING = "life", "nothing"


class Battle(NamedTuple):
    """A place to fight in, where the rank does not settle that."""

    #: One word, as in `battle NAME`.
    name: str
    title: str
    #: The rank at which the tour fights there, whose scenery it has.
    place: int
    is_hard: bool = False
    #: Per cent of the usual points.
    pay: int = 100
    #: The lives that a death costs.
    toll: int = 1

    def death_in_words(self, lives: int) -> str:
        """What a death does to a man with so many."""
        if lives <= self.toll:
            return "ends the run"
        return "costs a life" if self.toll == 1 else f"costs {self.toll} lives"


class Offers(NamedTuple):
    """What there is to choose from. A man who does not choose gets the first of each."""

    battles: tuple[Battle, ...]
    #: The names of pieces, or `LIFE`.
    things: tuple[str, ...]


@dataclass
class Promotion:
    """The choices between a crossing and `next`. Each may be changed until then."""

    offers: Offers
    #: Every kind of kit, by name.
    pieces: Mapping[str, Piece]
    #: What the man brought to the flag, and the most that he may have.
    brought: tuple[Piece, ...]
    lives_brought: int
    most_pieces: int
    most_lives: int
    #: What he has named so far, by move.
    chosen: dict[str, str] = field(default_factory=dict)

    @property
    def battle(self) -> Battle:
        battles = self.offers.battles
        return next((b for b in battles if b.name == self.chosen.get(BATTLE)), battles[0])

    @property
    def thing(self) -> str:
        return self.chosen.get(TAKE, self.offers.things[0])

    @property
    def is_pack_full(self) -> bool:
        return len(self.brought) >= self.most_pieces

    @property
    def dropped(self) -> Piece | None:
        """What makes room for the piece taken: unless he says, the oldest of his commonest."""
        if self.thing not in self.pieces or not self.is_pack_full:
            return None
        if DROP in self.chosen:
            return self.pieces[self.chosen[DROP]]
        others = Counter(piece for piece in self.brought if piece.name != self.thing)
        return max(others, key=others.__getitem__, default=self.brought[0])

    @property
    def kit(self) -> list[Piece]:
        """What he will carry into the battle."""
        kit = list(self.brought)
        if self.dropped:
            kit.remove(self.dropped)
        return [*kit, self.pieces[self.thing]] if self.thing in self.pieces else kit

    @property
    def lives(self) -> int:
        return self.lives_brought + (self.thing == LIFE)

    def choose(self, move: Move) -> str:
        """Returns what to tell the player. Raises `Refused`, and then nothing has changed."""
        if move.verb == BATTLE:
            _check(move.word, "on offer", (battle.name for battle in self.offers.battles))
        elif move.verb == TAKE:
            _check(move.word, "on offer", (*self.offers.things, NOTHING))
        elif self.is_pack_full:
            _check(move.word, "in your pack", (piece.name for piece in self.brought))
        else:
            raise Refused("Your pack has room, so nothing need be left behind.")
        self.chosen[move.verb] = move.word
        return self._battle_in_words() if move.verb == BATTLE else self._thing_in_words()

    def _battle_in_words(self) -> str:
        battle = self.battle
        pays = f"pays {battle.pay - 100}% more, but a death {battle.death_in_words(self.lives)}"
        harder = f" It is the harder, and {pays}." * battle.is_hard
        return f"Your next battle: {battle.title}.{harder}"

    def _thing_in_words(self) -> str:
        if self.thing == NOTHING:
            return "You take nothing, and keep your pack as it is."
        if self.thing == LIFE:
            return "You take a life."
        piece, dropped = self.pieces[self.thing], self.dropped
        if piece == dropped:
            return "You swap like for like, so your pack stays as it is."
        swap = f", and leave the {dropped.noun} behind" if dropped else ""
        return f"You take the {piece.noun}{swap}."


def _check(name: str, where: str, names: Iterable[str]) -> None:
    allowed = dict.fromkeys(names)
    if name not in allowed:
        raise Refused(f"There is no {quoted(name)} {where}. Choose from {', '.join(allowed)}.")
