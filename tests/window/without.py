"""`python -m tests.window.without LIBRARY`: the game on a machine that lacks that library."""

import ctypes
import ctypes.util
import sys


def hide(library):
    find, load = ctypes.util.find_library, ctypes.CDLL.__init__

    def loading(self, name, *more, **options):
        if name and name.removeprefix("lib").split(".")[0] == library:
            raise OSError(f"{name}: cannot open shared object file: No such file or directory")
        load(self, name, *more, **options)

    ctypes.util.find_library = lambda name: None if name == library else find(name)
    ctypes.CDLL.__init__ = loading


if __name__ == "__main__":
    hide(sys.argv.pop(1))
    from xtmines.app.cli.main import main

    sys.exit(main())
