"""The campaign's rules: levels, lives, kit, aids, the clock and promotion."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import StrEnum
from types import MappingProxyType
from typing import ClassVar

from xtmines.core.board import Board, Tile
from xtmines.core.events import (
    Crossed,
    Died,
    Ending,
    Event,
    Exploded,
    HintAsked,
    LevelBegan,
    Marked,
    Spread,
    Thrown,
    Walked,
)
from xtmines.core.game import SECOND, Game
from xtmines.core.grid import Grid, Square, is_neighbour
from xtmines.core.kinds import Find
from xtmines.core.moves import USE, Move, Refused, Unreadable, refuse_if
from xtmines.core.orders import Dealer, Order
from xtmines.core.setup import Setup
from xtmines.core.situation import Situation
from xtmines.core.text import counted
from xtmines.dealer import deal
from xtmines.modes.campaign.rules.edition import AIDS, CampaignRules
from xtmines.modes.campaign.rules.editions import RULEBOOK, edition_of
from xtmines.modes.campaign.rules.events import CrateOpened, Rescued
from xtmines.modes.campaign.rules.kit.grenade import GRENADE, THROW
from xtmines.modes.campaign.rules.kit.moves import check_use, piece_of
from xtmines.modes.campaign.rules.kit.piece import Aim, Piece
from xtmines.modes.campaign.rules.level import Level, tally_of
from xtmines.modes.campaign.rules.promotion import BATTLE, CHOICES, Battle, Promotion
from xtmines.modes.campaign.rules.proof import Judge
from xtmines.modes.campaign.rules.ranks import GOD, Rank
from xtmines.modes.campaign.rules.sanity import find_insanity
from xtmines.modes.campaign.rules.scoring import Tally
from xtmines.modes.campaign.rules.setups import first_battle, first_kit


class State(StrEnum):
    """Whether a campaign is on a field, between two, or over."""

    PLAYING = "playing"
    CROSSED = "crossed"
    OVER = "over"


class Campaign(Game):
    """A campaign, in whichever edition its setup names."""

    RULEBOOK: ClassVar[Mapping[int, CampaignRules]] = RULEBOOK
    DEALER = staticmethod(deal)
    GRAMMAR = MappingProxyType(
        dict.fromkeys(("step", "bomb", "safe", THROW), "X Y")
        | dict.fromkeys(AIDS, "on|off")
        | dict.fromkeys(("force", "hint", "next", "resign"), "")
    )

    def __init__(self, setup: Setup, dealer: Dealer) -> None:
        super().__init__(setup, dealer)
        self._rules = edition_of(setup)
        self.start_rank = self.rules.rank_named(setup.word("rank"))
        self.is_wild = setup.switch("wild")
        #: It is one field, such as a mission, and ends at the flag with no promotion.
        self.is_single = setup.switch("single")
        self.score = 0
        self.lives = self.rules.lives
        self.kit = first_kit(setup)
        self.aids = {"automark"}
        #: The crossings and the deaths that counted; free roaming adds to neither.
        self.tallies: list[Tally] = []
        self.deaths: list[Died] = []
        self._last_warning = ""
        #: Every level begun, the present one last.
        self.road: list[Level] = []
        #: Between a crossing and `next`, where there is something to choose.
        self.promotion: Promotion | None = None
        self._begin(self.start_rank, first_battle(setup))

    @property
    def rules(self) -> CampaignRules:
        return self._rules

    @property
    def bare_message(self) -> str:
        """Without a sanity warning, which gives coordinates. A screen points at its square."""
        return self.message.removesuffix(self._last_warning).rstrip()

    @property
    def is_in_play(self) -> bool:
        return self.state is State.PLAYING

    @property
    def milliseconds_to_tick(self) -> int:
        return self.milliseconds_left % SECOND

    @property
    def grenades(self) -> int:
        return self.kit.count(GRENADE)

    @property
    def has_table(self) -> bool:
        return True

    @property
    def grid(self) -> Grid:
        return self.field.grid

    @property
    def state(self) -> State:
        if self.ending:
            return State.OVER
        return State.CROSSED if self.level.tally else State.PLAYING

    @property
    def rank_name(self) -> str:
        return GOD if self.ending is Ending.WON and not self.is_single else self.level.rank.name

    @property
    def rank_reached(self) -> str:
        """A promotion counts from the crossing, before the next field is begun."""
        is_promoted = self.state is State.CROSSED
        return self.next_rank.name if is_promoted and self.next_rank else self.rank_name

    @property
    def next_rank(self) -> Rank | None:
        later = self.rules.ranks[self.level.rank.number :]
        return later[0] if later and not self.is_single else None

    @property
    def bombs(self) -> int:
        return len(self.field.layout.bombs)

    @property
    def milliseconds_left(self) -> int:
        return self.level.milliseconds_left

    @property
    def seconds_left(self) -> int:
        return self.milliseconds_left // SECOND

    @property
    def penalty(self) -> int:
        return self.rules.penalty(self.level.aids_used, self.level.hints)

    @property
    def is_clock_running(self) -> bool:
        return self.state is State.PLAYING and self.level.started_at is not None

    @property
    def may_extend(self) -> bool:
        """Between levels, switches are set for the coming one."""
        rank = self.next_rank if self.state is State.CROSSED else self.level.rank
        return rank is not None and rank.is_officer

    def board(self) -> Board:
        return self.field.board(revealed=self.state is not State.PLAYING)

    def situation(self) -> Situation:
        situation, told = self.field.situation(), self.level.blasts_to_flag
        # Whether a blast or planks have opened the way is for the player to find out.
        is_as_dealt = self.field.terrain.solid == self.level.deal.layout.terrain.solid
        is_still_so = told and is_as_dealt and not self.field.exploded
        return replace(situation, blasts_told=told or 0) if is_still_so else situation

    def order_for(self, move: Move) -> Order | None:
        if move.verb == "next" and self.next_rank:
            return self.order_of(self.next_rank, self.promotion.battle if self.promotion else None)
        return None

    def order_of(self, rank: Rank, battle: Battle | None) -> Order:
        order = self.rules.order(rank, self.setup.seed, wild=self.is_wild, battle=battle)
        return replace(order, dealer=self.setup.dealer)

    def _begin(self, rank: Rank, battle: Battle | None) -> list[Event]:
        dealt = self._dealer(self.order_of(rank, battle))
        rank = replace(rank, battle=battle.title) if battle else rank
        self.field = self.rules.lay_out(dealt.layout)
        if self.promotion:
            self.kit, self.lives = self.promotion.kit, self.promotion.lives
        self.level = Level(
            rank,
            dealt,
            self.rules.clock(rank, dealt),
            set(self.aids),
            battle=battle,
            promotion=self.promotion,
            lives=self.lives,
            kit=tuple(self.kit),
            judge=Judge() if self.rules.weights.all_proved else None,
        )
        self.promotion = None
        self.road.append(self.level)
        self.message = f"{rank.name.title()}, cross to the flag. {self._count_sentence()}"
        if caveat := self.level.caveat(is_wild=self.is_wild):
            self.message += f" {caveat}"
        return [LevelBegan(), *self._automark()]

    def _time_passed(self) -> list[Event]:
        if not self.is_clock_running or self.level.started_at is None:
            return []
        limit = self.level.seconds_allowed * SECOND
        self.level.milliseconds = min(limit, self.now - self.level.started_at)
        if self.milliseconds_left:
            return []
        return self._end(Ending.OUT_OF_TIME, "Time is up. The game is over.")

    def _check_grammar(self, move: Move) -> None:
        if move.verb == USE and self.rules.has_mixed_kit:
            check_use(move, self.rules.pieces)
        elif move.verb not in CHOICES or not self.rules.has_choices:
            super()._check_grammar(move)
        elif move.square or not move.word:
            raise Unreadable(f"Write that move as: {move.verb} NAME")

    def _apply(self, move: Move) -> list[Event]:
        if move.verb in AIDS:
            return self._switch(move.verb, move.word == "on")
        if move.verb == "next":
            return self._go_on()
        if move.verb in CHOICES:
            return self._choose(move)
        if move.verb == "resign":
            refuse_if(self.ending and "The game is already over.")
            self.promotion = None
            return self._end(Ending.GAVE_UP, "You gave up. The game is over.")
        refuse_if(self.state is State.CROSSED and "This field is crossed. Go on to the next rank.")
        if move.square is None:
            return self._hint() if move.verb == "hint" else self._force()
        if move.verb == "step":
            return self._step(move.square)
        if move.verb in (THROW, USE):
            return self._use(piece_of(move, self.rules.pieces), move.squares)
        return self._mark(move.square, Tile.BOMB_MARK if move.verb == "bomb" else Tile.SAFE_MARK)

    def _step(self, square: Square) -> list[Event]:
        if square == self.field.man:
            self.message = self._count_sentence()
            return []
        refuse_if(self.field.why_not_step(square))
        self._start_clock()
        events: list[Event] = [Walked(self.field.man, square)]
        if not self.ending and square not in self.field.walked:
            self.level.count_step(self.field, square)
        if square in self.field.layout.bombs:
            events += self._blast((square,))
        else:
            events += self._enter(square)
            if square == self.field.flag and not self.ending:
                return events + self._cross()
            events += self._automark()
        spread = [s for e in events if isinstance(e, Spread) for ring in e.rings for s in ring]
        return events + self._check_sanity(*(s for s in spread if s not in self.field.walked))

    def _enter(self, square: Square) -> list[Event]:
        kind = self.field.terrain.kind_at(square)
        find = kind.find if kind else None
        self.field.enter(square)
        self.message = self._count_sentence()
        if find is Find.SUPPLIES:
            return self._open_crate(square)
        if find is not Find.RESCUE:
            return []
        if not self.ending:
            self.level.comrades += 1
        self.message = f"You rescued a comrade{self._take_spare()}. {self.message}"
        return [Rescued(square)]

    def _take_spare(self) -> str:
        """From a comrade. Gives what there is to tell of it."""
        if self.ending or not self.level.owed or len(self.kit) >= self.rules.most_pieces:
            return ""
        self.kit.append(self.level.owed.pop())
        self.level.spares_given += 1
        return f", who gives you {self.kit[-1].one}"

    def _open_crate(self, square: Square) -> list[Event]:
        if self._resupply():
            self.message = f"The crate held a {self.rules.supply.name}. {self.message}"
            return [CrateOpened(square, 0, self.rules.supply.name)]
        if self.ending:  # The clock stands.
            return []
        seconds = self.rules.crate_seconds
        self.level.extra_seconds += seconds
        self.message = (
            f"You can carry no more {self.rules.kit_noun}s, "
            f"so the crate gives {seconds} seconds. {self.message}"
        )
        return [CrateOpened(square, seconds)]

    def _mark(self, square: Square, mark: Tile) -> list[Event]:
        refuse_if(self.field.why_not_mark(square))
        self._start_clock()
        self.field.toggle_mark(square, mark)
        self.message = self._count_sentence()
        return [Marked((square,), square not in self.field.marks), *self._check_sanity(square)]

    def _force(self) -> list[Event]:
        self._start_clock()
        marked = self.field.force_marks()
        self.message = (
            f"Marked {counted(len(marked), 'square')} safe on your word: nothing was checked."
        )
        self.message += f" {self._count_sentence()}"
        return [Marked(marked), *self._check_sanity(*marked)]

    def _resupply(self) -> bool:
        """Whether the man had room for one more piece."""
        has_room = len(self.kit) < self.rules.most_pieces
        self.kit += [self.rules.supply] * has_room
        return has_room

    def _use(self, piece: Piece, aim: Aim) -> list[Event]:
        refuse_if(piece not in self.kit and f"No {piece.plural} are left.")
        for picked in range(1, len(aim) + 1):
            refuse_if(piece.why_not(self.field, aim[:picked]))
        self._start_clock()
        self.kit.remove(piece)
        if not self.ending:
            self.level.used.append(piece.name)
            self.level.owed += [piece] * piece.comrades_carry_spares
        blasts, changed, news = piece.use(self.field, aim)
        thrown = Thrown(self.field.man, aim[0], piece.name, piece.sound, blasts, changed)
        if blasts:
            return [thrown, *self._blast(blasts, piece.name)]
        self.message = f"{news} {self._count_sentence()}"
        return [thrown, *self._automark(changed), *self._check_sanity(*changed)]

    def _blast(self, targets: Aim, piece: str = "") -> list[Event]:
        """With no `piece`, the man has stepped on the one target."""
        before = self.situation()
        standing = self.field.man if piece else targets[0]
        belts = self.field.terrain.plain_bombs
        waves = tuple(wave for target in targets for wave in self.field.blast(target))
        bombs = [bomb for wave in waves for bomb in wave]
        events: list[Event] = [Exploded(waves, belts.intersection(bombs))] if waves else []
        if piece and not self.ending:
            self.level.bombs_set_off += len(bombs)
        news = f"{counted(len(bombs), 'bomb')} went off." if bombs else "No bomb was there."
        fatal = [bomb for bomb in bombs if bomb == standing or is_neighbour(bomb, standing)]
        if fatal:
            self.field.bury(standing)
            news = f"Caught by your own {piece}! {news}" if piece else f"Boom! {news}"
        self.message = f"{news} {self._count_sentence()}"
        if fatal:
            events += self._die(Died(standing, fatal[0], before, piece), news)
        return events + self._automark(set(targets).union(bombs, *map(self.grid.neighbours, bombs)))

    def _die(self, death: Died, news: str) -> list[Event]:
        if self.ending:
            return [death]
        self.deaths.append(death)
        self.level.deaths += 1
        lost = min(self.lives, self.level.battle.toll if self.level.battle else 1)
        self.lives -= lost
        if lost > 1:
            news = f"{news} In this battle it costs {lost} lives."
            self.message = f"{news} {self._count_sentence()}"
        if self.lives:
            return [death]
        last = "They were your last." if lost > 1 else "That was your last life."
        return [death, *self._end(Ending.BLOWN_UP, f"{news} {last}")]

    def _cross(self) -> list[Event]:
        for _ in range(self.level.comrades - self.level.spares_given):
            self._take_spare()
        tally = tally_of(self.level, self.rules, self.field, len(self.kit))
        self.score += tally.points
        if self.rules.earns_bonus(tally.rank, self.score) and not self.is_single:
            piece = f" and a {self.rules.supply.name}" if self._resupply() else ""
            self.lives += 1
            if self.next_rank:  # God has no use for either.
                tally = replace(tally, bonus=f"a life{piece}")
        self.level.tally = tally
        self.tallies.append(tally)
        news = f"Crossed, for {counted(tally.points, 'point')}."
        if self.next_rank is None:
            news = news if self.is_single else f"{news} You are god."
            return [Crossed(), *self._end(Ending.WON, news)]
        self.message = f"{news} You are promoted to {self.next_rank.name}."
        self.promotion = self._promotion_to(self.next_rank)
        return [Crossed()]

    def _promotion_to(self, rank: Rank) -> Promotion | None:
        rules, road = self.rules, [(leg.battle, leg.taken) for leg in self.road if leg.battle]
        pack = [piece.name for piece in self.kit]
        offers = rules.offers(self.setup.seed, rank, road, self.lives, pack)
        return offers and Promotion(
            offers,
            pieces={piece.name: piece for piece in rules.pieces},
            brought=tuple(self.kit),
            lives_brought=self.lives,
            most_pieces=rules.most_pieces,
            most_lives=rules.lives,
        )

    def _choose(self, move: Move) -> list[Event]:
        if self.promotion is None:
            raise Refused("The game is over." if self.ending else "Reach the flag first.")
        self.message = self.promotion.choose(move)
        if move.verb != BATTLE:
            self.kit, self.lives = self.promotion.kit, self.promotion.lives
        return []

    def _go_on(self) -> list[Event]:
        if self.state is not State.CROSSED or self.next_rank is None:
            raise Refused("The game is over." if self.ending else "Reach the flag first.")
        chosen = self.promotion
        return self._begin(self.next_rank, chosen.battle if chosen else None)

    def _switch(self, aid: str, on: bool) -> list[Event]:
        too_junior = aid == "extended" and on and not self.may_extend
        refuse_if(too_junior and "Extended automark is for lieutenants and higher.")
        self.message = f"{AIDS[aid]} is {'on' if on else 'off'}."
        if not on:
            self.aids.discard(aid)
            return []
        self.aids.add(aid)
        if self.state is State.PLAYING:
            self.level.aids_used.add(aid)
        return [] if aid == "sanity" or self.state is State.CROSSED else self._automark()

    def _hint(self) -> list[Event]:
        refuse_if(self.ending and "The game is over.")
        refuse_if(self.rules.why_no_hints)
        situation = self.situation()
        if situation != self.level.hinted and not self.field.is_walled_in:
            self.level.hinted = situation
            self.level.hints += 1
        return [HintAsked(situation)]

    def _automark(self, changed: Iterable[Square] = ()) -> list[Event]:
        if self.aids.isdisjoint({"automark", "extended"}):
            return []
        rings = self.field.automark(extended="extended" in self.aids, changed=changed)
        return [Spread(rings)] if rings else []

    def _check_sanity(self, *changed: Square) -> list[Event]:
        warning = "sanity" in self.aids and find_insanity(self.situation(), self.field.man, changed)
        if not warning:
            return []
        self.message = f"{self.message} {warning.text}"
        self._last_warning = warning.text
        return [warning]

    def _start_clock(self) -> None:
        if self.level.started_at is None:
            self.level.started_at = self.now

    def _count_sentence(self) -> str:
        count, kind = self.field.count, self.field.terrain.kind_at(self.field.man)
        if kind and kind.hides_count:
            return f"The {kind.noun} hides your count."
        where = kind.words.sight if kind and kind.sight else "around you"
        return f"{counted(count or 0, 'bomb')} {where}."
