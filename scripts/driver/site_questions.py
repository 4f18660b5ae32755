"""What only the site's tests and benchmark ask. These run under Pyodide."""

import importlib
import json
import sys
import time
from pathlib import Path
from typing import Any

import xtmines
from driver.questions import play_of
from xtmines.app.loop import App
from xtmines.core.grid import Square
from xtmines.core.orders import Order
from xtmines.core.text import decode
from xtmines.dealer import deal

_LIBRARY = Path(xtmines.__file__).parents[1]


def call(app: App, module: str, function: str, *arguments: object) -> Any:
    """A function of a module that `SitePlayer.send` has put there."""
    importlib.invalidate_caches()
    return getattr(importlib.import_module(module), function)(*arguments)


def man(app: App) -> Square:
    square: Square = play_of(app).game.field.man
    return square


def deal_field(app: App, order: Order) -> None:
    deal(order)


def taken_from_reserve(app: App) -> set[str]:
    return set(json.loads((_LIBRARY / "reserve.json").read_bytes())) & set(sys.modules)


def import_everything(app: App) -> list[str]:
    """All of the game that came before the title, which alone is bytecode."""
    paths = (path.relative_to(_LIBRARY) for path in _LIBRARY.glob("xtmines/**/*.pyc"))
    names = (".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths)
    return [importlib.import_module(name).__name__ for name in names]


def decoded(app: App, data: bytes) -> str:
    return decode(data, any_code_page=True)


def stall(app: App, seconds: float) -> None:
    """As a slow deal does, beginning just after the answer to this."""

    def work() -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            pass

    app.worker.submit(work)


def crash(app: App) -> None:
    app.post(lambda: 1 // 0)


def show_pointer(app: App, sprite: str) -> None:
    app.services.desktop.show_pointer(sprite)
