"""`python -P first_frame.py bare|ours ARGUMENTS...`: prints its memory at the first frame.

Each program imports what it needs itself, since that is much of what is measured.
"""

import os
import sys


def _report(*_: object) -> None:
    import pyglet

    pyglet.gl.glFinish()
    with open("/proc/self/statm") as memory:  # noqa: PTH123  # pathlib would be measured too.
        print(memory.read().split()[1], flush=True)
    os._exit(0)


def _bare() -> None:
    import pyglet

    window = pyglet.window.Window(1280, 900)
    label = pyglet.text.Label("Hello", x=20, y=20)
    window.dispatch_events()
    window.clear()
    label.draw()
    window.flip()
    _report()


def _ours() -> None:
    from xtmines.app.cli.main import main
    from xtmines.platform.desktop import opening

    opened = opening.open_desktop

    def open_desktop(*arguments: object) -> object:
        platform = opened(*arguments)
        platform.run = _report  # The window's loop takes input from the moment that it is called.
        return platform

    opening.open_desktop = open_desktop
    sys.exit(main())


if __name__ == "__main__":
    sys.modules["PIL"] = None  # It is installed for the tests only, and would slow pyglet down.
    {"bare": _bare, "ours": _ours}[sys.argv.pop(1)]()
