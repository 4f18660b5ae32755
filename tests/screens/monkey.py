"""A tour of every screen, and a monkey that is let loose on each."""

import gc
import os
import pkgutil
import sys
from contextlib import chdir, contextmanager
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from unittest.mock import patch

import xtmines
from tests.modes.campaign.crowd import careful_mission, enter_played
from tests.screens.layout import faults
from tests.store.playing import crossing_moves, finished
from xtmines.core.grid import Grid
from xtmines.core.layout import Layout
from xtmines.core.match import start
from xtmines.core.moves import Move
from xtmines.core.orders import Deal
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import mission_setup
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR as TOUR_RULES
from xtmines.modes.campaign.rules.veteran.edition import VETERAN
from xtmines.modes.campaign.screens.friends.friends_screen import open_friends
from xtmines.modes.campaign.screens.launch.campaign import begin
from xtmines.modes.campaign.sharing.sending import share
from xtmines.modes.duel.screens import plans
from xtmines.modes.duel.screens.invitation import InvitationScreen
from xtmines.platform.input import KeyPress, Mouse
from xtmines.store.days import today
from xtmines.store.disk.folders import login, score_folder
from xtmines.store.preferences.settings import Settings
from xtmines.store.scores.tables import read_table
from xtmines.ui.pending_writes import Unsaved
from xtmines.ui.replay.viewer import open_replay
from xtmines.ui.screen import Screen

#: Each stop is reached from the title screen. A word is a control to press, `@Name` is a screen to
#: wait for, `#name` is a tab of the scores, and `!name` is a method of `Monkey`.
TOUR = [
    # First, before a romp spends the day's one attempt.
    ["!attempt", "!cross", "@NamePrompt", "OK", "@MissionReport"],
    [],
    ["New campaign"],
    ["New campaign", "Classic"],
    ["New campaign", "Tour of duty", "Lessons"],
    ["!tour"],
    ["!tour", "lesson"],
    ["!tour", "on", "@CampaignScreen"],
    ["!tour", "on", "@CampaignScreen", "!cross", "@Ceremony"],
    ["New campaign", "Veteran"],
    ["New campaign", "Veteran", "Lessons"],
    ["Veteran lessons", "9"],
    ["Veteran lessons", "12"],
    ["!veteran"],
    ["!veteran", "!look", "piece 1", "@LessonScreen"],
    ["!veteran", "!look", "on", "@CampaignScreen"],
    ["!veteran", "!look", "on", "@CampaignScreen", "!cross", "@PromotionScreen", "!look"],
    ["!veteran", "!look", "on", "@CampaignScreen", "menu", "Give up", "Give up", "@RoadScreen"],
    ["!campaign"],
    ["!campaign", "menu"],
    ["!campaign", "menu", "Give up"],
    ["!campaign", "!cross", "@Ceremony"],
    ["!campaign", "!dawdle", "@Ceremony", "debrief"],
    ["!campaign", "!dawdle", "@Ceremony", "debrief", "!settle", "pause 1", "@Viewer"],
    ["!rival", "@Viewer", "race", "@CampaignScreen"],
    ["!rival", "@Viewer", "race", "@CampaignScreen", "race", "@RivalChoice"],
    ["!angel", "!cross", "@Ceremony", "on"],
    ["!angel", "!cross", "@Ceremony", "on", "High scores", "@NamePrompt"],
    ["!angel", "!cross", "@Ceremony", "on", "High scores", "OK", "@ScoresScreen"],
    ["!campaign", "!leave", "Saved games"],
    ["!campaign", "!unsaved", "quit"],
    ["!tiny"],
    ["!huge"],
    ["Settings", "Backup", "Restore"],
    ["Settings", "Backup", "Back up"],
    ["More games"],
    ["Today's mission"],
    ["Play a code"],
    ["!result", "!settle"],
    ["!result", "!settle", "!friends", "!settle"],
    ["!result", "!settle", "!friends", "!settle", "!first_friend"],
    ["!one_field", "!cross", "@Report"],
    ["!mission", "!cross", "@DayReport"],
    ["!mission", "menu", "Give up", "Give up", "@DayReport"],
    ["!campaign", "menu", "Give up", "Give up", "@ScoresScreen", "Copy code", "@CodeSheet"],
    ["Daily campaign"],
    ["Boot camp"],
    ["Boot camp", "Skip", "Skip", "Skip", "Skip"],
    ["Watch a demo"],
    ["Landmine"],
    ["Landmine", "Board"],
    ["Landmine", "!small", "More"],
    ["Landmine", "menu", "Open a save file"],
    ["Sweep"],
    ["Sweep", "Options"],
    ["Sweep", "Custom"],
    ["Sweep", "Chart"],
    ["Sweep", "!small", "More"],
    ["Countdown", "menu", "Mouse"],
    ["Countdown"],
    ["Countdown", "?"],
    ["Duel"],
    ["Duel", "easy", "@DuelScreen"],
    ["Duel", "Host a duel", "This computer only", "@WaitingRoom"],
    ["Duel", "Host a duel", "This computer only", "!hosted", "Friend far away?"],
    ["Duel", "Host a duel", "This computer only", "!hosted", "!invitation"],
    ["Duel", "easy", "@DuelScreen", "!small", "More"],
    ["Duel", "easy", "@DuelScreen", "Surrender"],
    ["Duel", "easy", "@DuelScreen", "!surrender"],
    ["Duel", "easy", "@DuelScreen", "!surrender", "Change terms"],
    ["Scores"],
    *([f"#{tab}"] for tab in ("tour", "veteran", "campaign", "daily", "sweep", "career", "bots")),
    ["!company", "#mission"],
    ["!company", "#week"],
    ["!company", "#mission", "compare rival", "@Comparison", "!settle"],
    ["Replays"],
    ["!replay", "@Viewer"],
    ["Settings"],
    ["Settings", "Keys"],
    ["Settings", "Keys", "!first_key"],
    ["Help"],
    ["Help", "Ground"],
    ["Help", "Help for Veteran", "Clues"],
]
_LANE = parse_map(b"S...F\n..C..\n.....\n").layout
SIZES = [(800, 600), (800, 1100), (1024, 640), (1280, 900), (1366, 768), (1900, 620), (500, 300)]
SIZES += [(390, 844), (844, 390), (360, 340), (844, 110), (90, 60)]
KEYS = [
    *"abcdefghijklmnopqrstuvwxyz123?+-.,",
    *(f"kp{digit}" for digit in range(10)),
    *("up", "down", "left", "right", "enter", "tab", "space") * 4,
    *("home", "end", "pageup", "pagedown", "backspace", "escape", "f1", "f2", "f3", "f9", "code49"),
]
TYPED = "ab Z09.:/-é{}%\\<b>ع漢😀\u202e\x1b"
#: Shift and Ctrl.
MODIFIERS = [(False, False)] * 6 + [(True, False), (False, True)]
BUTTONS = [Mouse.LEFT] * 5 + [Mouse.RIGHT, Mouse.MIDDLE]


def every_screen():
    """The names of the screens that a player can meet."""
    for module in pkgutil.walk_packages(xtmines.__path__, "xtmines."):
        if module.name.startswith(("xtmines.platform", "xtmines.__main__")):
            continue
        import_module(module.name)
    found, kinds = set(), [Screen]
    while kinds:
        kind = kinds.pop()
        kinds += kind.__subclasses__()
        if kind.__module__.startswith("xtmines."):
            found.add(kind.__name__)
    return found - {"Screen", "DialScreen", "LeadIn"}


@contextmanager
def confined(server):
    """Whatever is typed or clicked, only this server is dialled, and only the home is written."""
    home, opened = Path.home(), plans.open_link
    is_on = True

    def open_link(plan, on_update):
        return opened(replace(plan, address=server, port=0, is_open_to_network=False), on_update)

    def guard(event, arguments):
        if not is_on:  # A hook cannot be taken out again.
            return
        is_writing = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if (is_writing or event == "os.mkdir") and not isinstance(arguments[0], int):
            path = Path(os.fsdecode(arguments[0])).resolve()
            if not (path.is_relative_to(home) or path == Path(os.devnull)):
                raise PermissionError(13, "Permission denied")

    sys.addaudithook(guard)
    try:
        with (
            chdir(home),
            patch.object(plans, "open_link", open_link),
            patch.object(sys, "dont_write_bytecode", True),
        ):
            yield
    finally:
        is_on = False


@cache
def _result_of(day):
    match = start(Campaign, mission_setup(day), None, name="Wilhelmina " * 3)
    match.play(Move("resign"))
    return share(match.record, "").text


class Monkey:
    def __init__(self, player, seed):
        self.player = player
        self.app = player.app
        self.listener = player.platform.listener
        self.dice = Random(seed)
        self.seen = set()
        self.events = 0

    def go_to(self, stop):
        app = self.app
        app.preferences.change_settings(full_screen=False)
        # A screen that was asked for may still be on its way from the worker.
        self._wait(lambda: app.worker.is_idle)
        app.stack.go_home()
        self._wait(lambda: app.worker.is_idle)
        # The game collects at each return here, and need not search the same caches each time.
        gc.collect()
        gc.freeze()
        assert len(app.stack.screens) == 1, f"{app.stack.screens[1:]} opened unasked"
        app.preferences.settings = Settings(theme=app.preferences.settings.theme)
        app.notices.waiting.clear()
        app.services.pending_writes.remove("a test")
        for save in Path.home().rglob("saves/*.xtm"):
            save.unlink()
        self._day = ""
        # The stops name the regular layout's controls, and a romp may have left any window.
        size = self.player.platform.size
        self.player.resize(1366, 768)
        for word in stop:
            app.display.changed()
            if word[0] == "!":
                getattr(self, f"_{word[1:]}")()
            elif word[0] == "#":
                app.services.navigator.open_scores(word[1:], day=self._day)
                self._wait(lambda: app.worker.is_idle)
                self._settle()
            elif word[0] == "@":
                self._wait(lambda name=word[1:]: type(app.stack.top).__name__ == name)
            elif entry := self._title_entry(word):
                entry.show(app.services)
            else:
                {control.name: control for control in app.display.canvas.controls}[word].action()
        self._wait(lambda: app.worker.is_idle)
        self.player.resize(*size)
        self.seen.add(type(app.stack.top).__name__)

    def _small(self):
        self.player.resize(390, 844)

    def _title_entry(self, label):
        groups = getattr(self.app.stack.top, "groups", {}).values()
        return next((e for entries in groups for e in entries if e.label == label), None)

    def _mission(self):
        begin(
            self.app.services, mission_setup("2026-12-22", practice=True), Deal(_LANE, True, 4, 60)
        )

    def _result(self):
        self.app.services.navigator.open_pasted(_result_of(today()))

    def _friends(self):
        open_friends(self.app.services)

    def _first_friend(self):
        self.player.click(f"rename {self.app.stack.top.friends[0].name}")

    def _attempt(self):
        begin(self.app.services, mission_setup(today()), Deal(_LANE, True, 4, 60))

    def _company(self):
        """A day gone by, on which the player and another have both crossed."""
        self._day = "2026-12-21"
        if not read_table(score_folder(), "mission", self._day):
            enter_played(careful_mission(self._day, 500), "Me", login())
            rival = careful_mission(self._day, 300)
            rival.record.notes["id"] = "rival"
            enter_played(rival, "Ada", "ada")

    def _one_field(self):
        setup = campaign_setup("corporal", rules=TOUR_RULES)
        options = {**setup.options, "single": "yes", "practice": "yes"}
        begin(self.app.services, replace(setup, options=options), Deal(_LANE, True, 4, 60))

    def _wait(self, condition):
        self.player.wait_until(condition)

    def _campaign(self, rank="captain", field=None):
        begin(self.app.services, campaign_setup(rank, chosen_field=bool(field)), field)

    def _tour(self):
        begin(self.app.services, campaign_setup("lieutenant", seed=1, rules=TOUR_RULES))

    def _veteran(self):
        begin(self.app.services, campaign_setup("president", seed=1, rules=VETERAN))

    def _look(self):
        """Long enough for a screen to take a choice."""
        self.player.wait(0.5)

    def _hosted(self):
        self._wait(lambda: self.app.stack.top.duel.room)

    def _invitation(self):
        waiting = self.app.stack.top
        self.app.stack.push(InvitationScreen(waiting._invitation, waiting.session))

    def _surrender(self):
        session = self.app.stack.top.session
        session.link.surrender()
        self._wait(lambda: session.duel.may_get_ready)

    def _angel(self):
        self._campaign("angel")

    def _tiny(self):
        self._campaign(field=Deal(Layout(Grid(4, 3), frozenset({(2, 0), (2, 1)})), False))

    def _huge(self):
        bombs = frozenset((x, y) for x in range(3, 127, 4) for y in range(70))
        self._campaign(field=Deal(Layout(Grid(128, 80), bombs), False))

    def _cross(self):
        screen = self.app.stack.top
        while screen.game.state == "playing":
            for move in next_moves(screen.game.situation(), screen.game.field.man):
                screen.play.attempt(move)

    def _dawdle(self):
        """A crossing with pauses, and with the guesses of one who sees the bombs."""
        screen = self.app.stack.top
        for number, move in enumerate(crossing_moves(screen.game)):
            screen.play.perform([move])
            self.player.wait(1.5 if number < 3 else 0.01)

    def _settle(self):
        self._wait(lambda: self.app.worker.is_idle)

    def _leave(self):
        self._cross()
        self.app.stack.go_home()

    def _unsaved(self):
        unsaved = Unsaved("A game", "cannot write it: no space left on device", lambda: None)
        self.app.services.pending_writes.add("a test", unsaved)

    def _replay(self):
        self._campaign()
        self._cross()
        record = self.app.stack.top.play.match.record
        self.app.stack.go_home()
        open_replay(self.app.services, lambda: record)

    def _rival(self):
        open_replay(self.app.services, lambda: finished().record)

    def _first_key(self):
        next(
            control for control in self.app.display.canvas.controls if "up" in control.name.lower()
        ).action()

    def faults(self):
        return faults(self.app)

    def romp(self, events):
        acts = [self._click_control] * 12 + [self._click_anywhere] * 12 + [self._press_key] * 22
        acts += [self._click_by_the_man] * 8 + [
            self._drag,
            self._scroll,
            self._look_away,
            self._resize,
        ]
        for _ in range(events):
            self.dice.choice(acts)()
            self.app.stack.has_quit = False
            self.events += 1
            self.seen.add(type(self.app.stack.top).__name__)
            if self.dice.random() < 0.15:
                self.player.wait(0.02)

    def _click(self, start, end=None):
        scale = self.app.display.canvas.scale
        start, end = ((x * scale, y * scale) for x, y in (start, end or start))
        button, (shift, ctrl) = self.dice.choice(BUTTONS), self.dice.choice(MODIFIERS)
        self.listener.on_press(start, button, ctrl=ctrl, shift=shift)
        self.listener.on_motion(end)
        self.listener.on_release(end, button)

    def _somewhere(self):
        area = self.app.display.canvas.area
        return (self.dice.uniform(-5, area.width + 5), self.dice.uniform(-5, area.height + 5))

    def _click_control(self):
        # Leaving is rare, so that most of its time goes on the screen that it was put on.
        controls = self.app.display.canvas.controls
        staying = [c for c in controls if c.name not in ("Back", "Leave", "Title screen")]
        self._click(self.dice.choice(staying or controls).rect.centre)

    def _click_anywhere(self):
        self._click(self._somewhere())

    def _click_by_the_man(self):
        view = getattr(self.app.stack.top, "view", None)
        if view and view.board.man:
            near = tuple(along + self.dice.randint(-2, 2) for along in view.board.man)
            self._click(view.camera.rect_of(near).centre)
        else:
            self._click_anywhere()

    def _drag(self):
        self._click(self._somewhere(), self._somewhere())

    def _press_key(self):
        self.listener.on_key(KeyPress(self.dice.choice(KEYS), *self.dice.choice(MODIFIERS)))
        self.listener.on_text(self.dice.choice(TYPED))
        self.listener.on_keys_up(set())

    def _scroll(self):
        self.listener.on_scroll(self.dice.randint(-3, 3), self.dice.randint(-9, 9))

    def _look_away(self):
        self.listener.on_away()

    def _resize(self):
        self.app.preferences.change_settings(full_screen=False)
        # As a tiling window manager does, which heeds no smallest size.
        self.player.platform.resize(*self.dice.choice(SIZES))
