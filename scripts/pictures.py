"""`python -m pictures FOLDER [NAME...]`: the docs' pictures, taken while the real game is played.

Each NAME is a method of `Studio`. With none, all the pictures are taken.
"""

import os
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

import page_picture
from benchmark.missioner import any_habits, play_mission
from driver import actions, befriending, questions
from driver.player import Player
from driver.xvfb import virtual_display
from PIL import Image, ImageGrab

from xtmines.coach.bots import next_squares
from xtmines.coach.deduction import settle
from xtmines.coach.frontier import Frontier
from xtmines.coach.hints import free_hint
from xtmines.core.grid import Square, manhattan
from xtmines.core.moves import Move
from xtmines.dealer import deal
from xtmines.dealer.tour.careful import careful_walk
from xtmines.dealer.veteran.terrain import SEARCHLIGHT
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.results.ceremony import Ceremony
from xtmines.modes.campaign.screens.veteran.promotion_screen import PromotionScreen
from xtmines.modes.campaign.sharing.sending import share
from xtmines.modes.duel.screens.screen import DuelScreen
from xtmines.modes.sweep.history import PastGame
from xtmines.store.disk.documents import encode

_WINDOW = (1100, 768)
#: This one keeps rare colours, such as a digit's.
_QUANTISER = Image.Quantize.MAXCOVERAGE
#: Seeds among which the longest belt is looked for.
_SEEDS = range(1, 13)
_THUMBNAIL = (480, 300)


class Studio:
    def __init__(self, display: str, folder: Path) -> None:
        self._display = display
        self._folder = folder

    @contextmanager
    def playing(
        self, *arguments: object, size: tuple[int, int] = _WINDOW, **env: str
    ) -> Iterator[Player]:
        with tempfile.TemporaryDirectory() as home:
            env = {"HOME": home, "XTMINES_SCORES": home} | env
            player = Player(self._display, *arguments, env=env)
            try:
                player.resize(*size)
                yield player
            finally:
                player.stop()

    def take(self, player: Player, name: str) -> None:
        self.save(_still(player), name)

    def save(self, picture: Image.Image, name: str) -> None:
        picture.save(self._folder / f"{name}.png", optimize=True)

    @contextmanager
    def in_battle(self, rank: str, seed: int, size: tuple[int, int] = _WINDOW) -> Iterator[Player]:
        with self.playing(
            "campaign", "--tour", "--rank", rank, "--seed", seed, size=size
        ) as player:
            player.click("on")
            player.wait_for_screen(CampaignScreen)
            yield player

    def tour(self) -> None:
        with self.in_battle("corporal", 1) as player:
            _walk(player, until=_part_of_par(0.6))
            _ask_for_a_proof(player)
            self.take(player, "tour")
            _walk(player, until=lambda game: game.state != "playing")
            player.wait_for_screen(Ceremony)
            time.sleep(2)
            self.take(player, "promotion")
        with self.playing("campaign", "--tour", "--rank", "emperor", size=(900, 640)) as player:
            self.take(player, "briefing")

    def veteran(self) -> None:
        with self.playing("campaign", "--veteran", "--battle", "town", "--seed", 3) as player:
            time.sleep(1)  # A briefing takes no click at once.
            player.click("on")
            player.wait_for_screen(CampaignScreen)
            _walk(player, until=_part_of_par(0.55), throws=False)
            _still(player)
            field = player.game.field
            lights = field.terrain.squares_of(SEARCHLIGHT)
            player.point_at(min(lights, key=lambda light: manhattan(light, field.man)))
            time.sleep(0.5)
            self.save(player.picture(), "veteran")
            _walk(player, until=lambda game: game.state != "playing")
            player.wait_for_screen(PromotionScreen)
            time.sleep(1)
            promotion = player.game.promotion
            assert promotion
            player.click(promotion.offers.battles[1].name)
            player.click(promotion.offers.things[0])
            self.take(player, "veteran-promotion")

    def mission(self) -> None:
        """Thursday's, after those of Monday to Wednesday."""
        with self.playing(size=(900, 640)) as player:
            player.click("Skip")
            player.do(actions.change_settings, name="You")
            for day in range(21, 25):
                player.do(actions.set_day, f"2026-12-{day}")
                player.do(actions.go_home)
                player.click("Today's mission")
                if day == 24:
                    break
                player.click("first")
                if day == 21:
                    player.wait_for_text("Skip all")
                    player.click("Skip all")
                player.click("on")
                player.wait_for_screen(CampaignScreen)
                _walk(player, until=lambda game: game.ending)
                player.wait_for_text("Tomorrow")
            self.take(player, "mission")

    def table(self) -> None:
        """A Wednesday on which five model players have sent their results."""
        day, dice = "2026-12-23", random.Random(4)
        # A named folder would have its path on the screen.
        with self.playing(size=(900, 640), XTMINES_SCORES="") as player:
            player.click("Skip")
            player.do(actions.change_settings, name="You")
            player.do(actions.set_day, day)
            for seed, name in enumerate(("Ada", "Bo", "Cy", "Dee", "Eli")):
                habits = any_habits(dice)._replace(pace=dice.randint(150, 600))
                record = play_mission(day, habits, seed, name=name)
                player.do(befriending.take_result, share(record, "").text)
            for button in ("Today's mission", "first", "Skip all", "on"):
                player.wait_until(lambda: button in player.enabled_controls)
                player.click(button)
            player.wait_for_screen(CampaignScreen)
            for part, seconds in ((0.1, 14), (0.25, 6), (0.4, 31)):
                _walk(player, until=_part_of_par(part))
                time.sleep(seconds)
            _walk(player, until=lambda game: game.ending)
            player.wait_for_text("place of 6")
            player.click("Compare")
            player.wait_for_text("Last quarter")
            self.take(player, "comparison")
            player.click("Back")
            player.click("The day's table")
            player.wait_for_text("Guesses")
            self.take(player, "table")

    def debrief(self) -> None:
        """A crossing with stops for thought, and with a lucky step after each."""
        with self.in_battle("corporal", 1) as player:
            for part, seconds in ((0.1, 4), (0.35, 11), (0.6, 7)):
                _walk(player, until=_part_of_par(part))
                time.sleep(seconds)
                situation, layout = (player.game.situation(), player.game.field.layout)
                frontier = Frontier(situation)
                player.click(max(frontier.enterable - frontier.safe_steps - layout.bombs))
            _walk(player, until=lambda game: game.state != "playing")
            player.wait_for_screen(Ceremony)
            player.press("w")
            self.take(player, "debrief")

    def battles(self) -> None:
        width, height = _THUMBNAIL
        sheet = Image.new("RGB", (3 * width + 8, 3 * height + 8))
        for index, rank in enumerate(TOUR.ranks):
            with self.in_battle(rank.name, 1) as player:
                _walk(player, until=_part_of_par(0.2), throws=False)
                field = _still(player).crop(player.ask(questions.field_box))
            place = (index % 3 * (width + 4), index // 3 * (height + 4))
            sheet.paste(field.resize(_THUMBNAIL, Image.Resampling.BOX), place)
        self.save(sheet.quantize(dither=Image.Dither.NONE), "battles")

    def classic(self) -> None:
        with self.playing("campaign", "--rank", "corporal", "--seed", 14) as player:
            _walk(player, until=lambda game: game.field.man[0] > 21)
            _ask_for_a_proof(player)
            self.take(player, "campaign")

    def themes(self) -> None:
        with self.playing("campaign", "--rank", "captain", "--seed", 5) as player:
            _walk(player, until=lambda game: game.field.man[0] > 12)
            strip = Image.new("RGB", (3 * 400, 300))
            for index, theme in enumerate(("default", "contrast", "1992")):
                player.do(actions.change_settings, theme=theme)
                strip.paste(_still(player).crop((44, 4, 444, 304)), (400 * index, 0))
            self.save(strip, "themes")

    def chain(self) -> None:
        """The ring round a paradrop, as the careful player blows it."""
        rank = TOUR.rank_named("president")
        walks = {seed: careful_walk(deal(TOUR.order(rank, seed)).layout, 1) for seed in _SEEDS}
        seed = max(walks, key=lambda seed: sum(t.bombs_set_off for t in walks[seed].throws))
        steps, stand, target, _ = walks[seed].throws[0]
        with self.in_battle(rank.name, seed, size=(800, 600)) as player:
            for square in (*walks[seed].steps[:steps], stand):
                if player.game.field.man != square:  # A click on the man is a chord.
                    player.click(square)
            self._film(player, target)

    def _film(self, player: Player, target: Square) -> None:
        box = player.ask(questions.field_box)
        frames = []

        def roll(seconds: float) -> None:
            end = time.monotonic() + seconds
            while (now := time.monotonic()) < end:
                frames.append((now, ImageGrab.grab(box, xdisplay=self._display)))
                time.sleep(max(0, now + 0.05 - time.monotonic()))

        _still(player)
        player.press("g")
        player.point_at(target)
        roll(1)
        player.click(target)
        player.point_at("grenade")
        roll(player.seconds_to_settle + 2)
        # With one palette for all, the file holds only what changes from frame to frame.
        samples = Image.new("RGB", (frames[0][1].width, frames[0][1].height * 4))
        for index in range(4):
            samples.paste(frames[index * len(frames) // 6][1], (0, index * frames[0][1].height))
        palette = samples.quantize(128, _QUANTISER)
        pictures = [p.quantize(palette=palette, dither=Image.Dither.NONE) for _, p in frames[:-1]]
        lengths = [round((later - now) * 1000) for (now, _), (later, _) in pairwise(frames)]
        path = self._folder / "chain.gif"
        pictures[0].save(path, save_all=True, append_images=pictures[1:], duration=lengths, loop=0)

    def page(self) -> None:
        self.save(page_picture.take(), "page")

    def sweep(self) -> None:
        with self.playing("sweep", "intermediate", "--fair", size=(900, 640)) as player:
            _dig(player)
            self.take(player, "sweep")
            history = Path(player.ask(questions.data_folder)) / "sweep-history.jsonl"
            history.write_bytes(b"".join(map(encode, _made_up_wins())))
            player.click("Chart")
            self.take(player, "sweep-chart")

    def relatives(self) -> None:
        with self.playing("landmine", size=(900, 640)) as player:
            while player.game.steps < 40 and not player.game.ending:
                moves = next_moves(player.game.situation(), player.board.man)
                player.click_moves([move for move in moves if move.verb == "step"])
            self.take(player, "landmine")
        with self.playing("countdown", size=(900, 640)) as player:
            _dig(player)
            self.take(player, "countdown")
        with self.playing("duel", "--bot", "hard", "--parallel", "--name", "Ann") as player:
            player.wait_for_screen(DuelScreen)
            player.click((16, 10))
            player.wait_until(
                lambda: len(player.board.counts) > 70 or not player.duel.is_playing, 120
            )
            self.take(player, "duel")


def _still(player: Player) -> Image.Image:
    """Once all has come to rest, with the pointer out of the way."""
    player.xdotool("mousemove", "--window", player.window, 1, 1)
    player.settle()
    time.sleep(0.8 + player.seconds_to_settle)
    return player.picture()


def _part_of_par(part: float) -> Callable[[Campaign], bool]:
    return lambda game: game.level.steps > part * game.level.par


def _walk(player: Player, until: Callable[[Campaign], object], *, throws: bool = True) -> None:
    while not until(game := player.game):
        player.click_moves(next_moves(game.situation(), game.field.man, game.grenades * throws))


def _ask_for_a_proof(player: Player) -> None:
    """Walk on to where a hint has more to show than a tick."""

    def needs_a_proof(game: Campaign) -> object:
        return game.field.count and not free_hint(game.situation(), player.board.ticks)

    _walk(player, until=needs_a_proof)
    player.press("question")


def _dig(player: Player) -> None:
    player.click((5, 5))
    player.settle()
    for _ in range(3):
        squares = next_squares(player.game.situation())
        player.click_moves(Move("dig", square) for square in squares)
    mines = settle(player.game.situation().position).bombs
    player.click_moves(Move("mark", mine) for mine in sorted(mines))


def _made_up_wins(count: int = 90) -> Iterator[PastGame]:
    """Those of a player who gets quicker."""
    dice = random.Random(1)
    for number in range(count):
        work = round(dice.gauss(64, 9))
        speed = dice.gauss(0.8 + 1.1 * (number / count) ** 0.6, 0.13)
        day = str(date(2026, 3, 1) + timedelta(number))
        figures = (round(1000 * work / speed), work, work, work * 3 // 2)
        yield PastGame(str(number), day, "intermediate", True, *figures)


def main(folder: Path, names: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        del os.environ[name]
    with virtual_display(*_WINDOW) as display:
        studio = Studio(display, folder)
        sittings = (
            studio.tour,
            studio.veteran,
            studio.mission,
            studio.table,
            studio.debrief,
            studio.battles,
            studio.chain,
            studio.classic,
            studio.themes,
            studio.sweep,
            studio.relatives,
            studio.page,
        )
        for sitting in sittings:
            if sitting.__name__ in names or not names:
                sitting()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
