"""The list of the player's finished games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from xtmines.app.menus.deleting import ask_to_delete
from xtmines.app.modes import MODES, read_replay
from xtmines.core.offers import OFFERS
from xtmines.core.record import LARGEST_RECORD, Record
from xtmines.core.text import counted, plain, read_bytes
from xtmines.platform.input import KeyPress
from xtmines.store.records.replays import KeptGame, kept_games, open_record
from xtmines.ui.dialogs import Menu, nothing
from xtmines.ui.pager import Pager
from xtmines.ui.play.exporting import save_file
from xtmines.ui.play.file_prompt import FilePrompt
from xtmines.ui.replay.viewer import open_replay
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.listing import Column, Line, flow_listing, paint_listing, paint_remark
from xtmines.ui.toolkit.notices import told
from xtmines.ui.toolkit.widgets import Button

_ALL = "all"
_EXPORTERS = {mode.name: mode.exporter for mode in MODES if mode.exporter}
_EXPORT, _DELETE, _DOWNLOAD = "export", "delete", "download"
_COLUMNS = (Column("Date", 78), Column("Game", 76), Column("Result", 300), Column("File", 236))
_COMPACT_COLUMNS = (Column("Date", 1), Column("Game", 1), Column("Result", 0, below="{}"))
_LINES_A_PAGE = 20
_LONGEST_CELL = 300
_NO_GAME = "There is no game in this list."
_TO_SEND = "Send a friend the file, to open with: xtmines replay FILE"


class ReplayList(Screen):
    """Lists the kept games, a page at a time."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.pager = Pager(lambda: self._games, _LINES_A_PAGE)
        self.parts = (self.pager,)
        self._tab = _ALL
        #: What a click on a game does in place of showing it, or "".
        self._tool = ""
        self._kept: list[KeptGame] = []
        #: Those of the tab.
        self._games: list[KeptGame] = []
        #: The games with an exporter that have a replay.
        self._exportable: set[str] = set()
        self._remark = "Looking for your games…"
        self._read()

    def _read(self) -> None:
        self._services.worker.submit(kept_games, self._on_read, self._on_failure)

    def _on_read(self, kept: list[KeptGame]) -> None:
        self._kept = kept
        self._exportable = {g for g in _EXPORTERS if any(each.name.startswith(g) for each in kept)}
        self._remark = "Nothing here yet. Each game that you finish is kept for you to watch."
        self._select()

    def _on_failure(self, trouble: str) -> None:
        self._remark = told(trouble)

    def _select(self) -> None:
        kept, tab = self._kept, self._tab
        self._games = kept if tab == _ALL else [each for each in kept if each.game == tab]
        self._tool = self._tool if self._games else ""

    def _choose(self, tab: str) -> None:
        self._tab, self._tool = tab, ""
        self._select()
        self.pager.rewind()

    def on_key(self, press: KeyPress, action: str) -> bool:
        for number, kept in enumerate(self.pager.shown, 1):
            if press.name == "delete" and self.focus == f"game {number}":
                self._ask_to_delete("replay", [kept])
                return True
        return super().on_key(press, action)

    def paint(self, canvas: Canvas) -> None:
        if canvas.is_compact:
            self._paint_compact(canvas)
            return
        room = widgets.page(canvas, "Replays", self._buttons() + self.pager.buttons())
        room = widgets.tabs(canvas, room, self._tabs())
        if not self._games:
            paint_remark(canvas, room, self._remark, "icon/film")
            return
        footer, room = room.cut_bottom(34, 4)
        paint_listing(canvas, room, _COLUMNS, self._lines(), _LINES_A_PAGE)
        above, below = footer.rows(2)
        style, dim = Style.BOLD if self._tool else Style.SMALL, canvas.colours.text_dim
        canvas.text(self._prompt() or self._advice(), above, style, align=Align.CENTRE)
        canvas.text(self._where(), below, Style.SMALL, dim, Align.CENTRE, may_shorten=True)

    def _paint_compact(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, "Replays", self._buttons())
        if self._tool:
            prompt, room = room.cut_bottom(canvas.line_height(), 10)
            canvas.text(self._prompt(), prompt, Style.BOLD, align=Align.CENTRE)
        with scrolling.pane(canvas, room, f"{self._tab} {self.pager.page}") as flow:
            flow.buttons(self._tabs())
            if not self._games:
                paint_remark(canvas, flow.take(150), self._remark, "icon/film")
                return
            flow_listing(
                flow,
                _COMPACT_COLUMNS,
                [line._replace(cells=line.cells[:3]) for line in self._lines()],
            )
            flow.buttons(self.pager.buttons())
            flow.note(f"{self._advice()}\n{self._where()}".strip(), Align.CENTRE)

    def _tabs(self) -> list[Button]:
        played = {kept.game for kept in self._kept}
        names = (_ALL, *(mode.name for mode in MODES if mode.is_offered() or mode.name in played))
        return [Button(t.title(), partial(self._choose, t), is_on=t == self._tab) for t in names]

    def _lines(self) -> list[Line]:
        return [self._line(number, kept) for number, kept in enumerate(self.pager.shown, 1)]

    def _buttons(self) -> list[Button]:
        return [
            Button("Back", self.close),
            Button("Open a file", self._ask_for_file, "A friend's game, or another program's."),
            *self._download_button(),
            *map(self._export_button, _EXPORTERS),
            self._delete_button(),
        ]

    def _download_button(self) -> list[Button]:
        """On a desktop, the files are in a folder."""
        is_on, tip = self._tool == _DOWNLOAD, "Get a game as a file, to keep or to send."
        toggle = partial(self._take_up, "" if is_on else _DOWNLOAD) if self._games else None
        return (
            []
            if OFFERS.folders
            else [Button("Download", toggle, tip if toggle else _NO_GAME, is_on=is_on)]
        )

    def _download(self, kept: KeptGame) -> None:
        self._tool = ""
        read = partial(read_bytes, kept.path, LARGEST_RECORD)
        save_file(self._services, "Replay downloaded", kept.path.name, read)

    def _export_button(self, game: str) -> Button:
        exporter, is_on = _EXPORTERS[game], (self._tab, self._tool) == (game, _EXPORT)

        def toggle() -> None:
            self._choose(game)
            self._tool = "" if is_on else _EXPORT

        act = toggle if game in self._exportable else None
        tip = exporter.tip if act else f"{exporter.tip} There is no such game yet."
        return Button(exporter.label, act, tip, is_on=is_on)

    def _delete_button(self) -> Button:
        if self._tool == _DELETE:
            return Button("Stop deleting", partial(self._take_up, ""), is_on=True, name="Delete")
        tip = "One replay, all practice, or all in this list." if self._games else _NO_GAME
        return Button("Delete", self._offer_deleting if self._games else None, tip)

    def _take_up(self, tool: str) -> None:
        self._tool = tool

    def _offer_deleting(self) -> None:
        games, kind = self._games, "" if self._tab == _ALL else f"{self._tab.title()} "
        where = "Of every game." if self._tab == _ALL else f"Of {self._tab.title()} alone."
        practice = partial(self._find_practice, games, kind)
        everything = partial(self._ask_to_delete, f"{kind}replay", games)
        choices = [
            Button("One by one", partial(self._take_up, _DELETE), "", "icon/film", "Choose each."),
            Button("All practice", practice, "", "icon/boot", f"{where} Those that counted stay."),
            Button("All in this list", everything, "", "icon/skull", counted(len(games), "replay")),
            Button("Cancel", nothing),
        ]
        self.stack.push(Menu("Delete replays", choices))

    def _find_practice(self, games: list[KeptGame], kind: str) -> None:
        """On the worker, since it reads every file."""
        ask = self.stack.unless_moved_on(partial(self._ask_to_delete, f"{kind}practice replay"))
        self._services.worker.submit(lambda: [g for g in games if g.is_practice], ask)

    def _ask_to_delete(self, what: str, games: list[KeptGame]) -> None:
        if games:
            ask_to_delete(self._services, games, what, self._read)
        else:
            self._services.notices.add(f"There is no {what} to delete.")

    def _ask_for_file(self) -> None:
        others = "RAWVF, AVF, EVF, RMV or MVF" if OFFERS.binary_replays else "RAWVF"
        text = f"An xtmines record, or a replay in {others}."
        prompt = FilePrompt(
            self._services.desktop,
            self._services.sounds,
            "Open a replay",
            text,
            lambda path: self._open(path, prompt),
        )
        self.stack.push(prompt)

    def on_file(self, path: Path) -> bool:
        self._open(path, None)
        return True

    def _open(self, path: Path, prompt: FilePrompt | None) -> None:
        """The prompt stays, with what was typed, until the file has been read."""
        services = self._services

        def read() -> Record:

            return read_replay(path, lambda text: services.worker.post(partial(notify, text)))

        notify = services.notices.add
        open_replay(services, read, prompt)

    def _line(self, number: int, kept: KeptGame) -> Line:
        cells = (kept.date, kept.game.title(), kept.summary, kept.name)
        use = self._export if self._tool == _EXPORT else partial(open_replay, self._services)
        act = partial(use, partial(open_record, kept.path))
        if self._tool == _DELETE:
            act = partial(self._ask_to_delete, "replay", [kept])
        elif self._tool == _DOWNLOAD:
            act = partial(self._download, kept)
        return Line(f"game {number}", [plain(cell, _LONGEST_CELL) for cell in cells], act)

    def _export(self, fetch: Callable[[], Record]) -> None:
        self._tool = ""
        _EXPORTERS[self._tab].export(self._services, fetch)

    def _prompt(self) -> str:
        return self._tool and f"Choose the game to {self._tool}."

    def _advice(self) -> str:
        page = f"Page {self.pager.page + 1} of {self.pager.pages}."
        sending = _TO_SEND if OFFERS.folders else "Download one to send it to a friend."
        return f"{page} A game stays until you delete it. {sending}"

    def _where(self) -> str:
        folder = plain(str(self._games[0].path.parent), _LONGEST_CELL)
        return f"The files are in {folder}" if OFFERS.folders else ""
