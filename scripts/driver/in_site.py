"""Runs under Pyodide, where `driver.site` puts it as anyone at the developer's console could."""

import gc
import pickle
import traceback
from base64 import b64decode, b64encode
from functools import cache

from xtmines.app.loop import App


@cache
def _app() -> App:
    return next(thing for thing in gc.get_objects() if type(thing) is App)


def answer(question: str) -> str:
    """Both are pickles, in base 64."""
    _app().display.changed()
    try:
        reply = pickle.dumps((True, pickle.loads(b64decode(question))(_app())))
    except Exception:
        reply = pickle.dumps((False, traceback.format_exc()))
    return b64encode(reply).decode()
