"""Imports pyglet without what the game never uses, and picks this system's workarounds."""

import ctypes
import sys
from types import SimpleNamespace
from typing import Any

from xtmines.platform.desktop.workarounds.plain import PlainSystem

#: pyglet imports these whether or not they are used. None makes an import fail at once, which
#: pyglet allows for, and a stand-in has the few names that it takes.
_UNUSED = {
    # Its own PNG decoder reads our one icon.
    "pyglet.image.codecs.gdkpixbuf2": None,
    "pyglet.image.codecs.pil": None,
    "pyglet.image.codecs.dds": None,
    "pyglet.image.codecs.bmp": None,
    # Full screen changes no video mode.
    "pyglet.libs.x11.xf86vmode": None,
    # Fonts made of pictures, which load Pillow wherever it is installed.
    "pyglet.font.user": SimpleNamespace(UserDefinedFontBase=None),
    # A thousand functions of the old OpenGL, for two numbers.
    "pyglet.gl.gl_compat": SimpleNamespace(GL_LUMINANCE=0x1909, GL_INTENSITY=0x8049),
    "pyglet.font.harfbuzz.harfbuzz_lib": SimpleNamespace(
        hb_lib=None, HB_MEMORY_MODE_READONLY=None, HB_DIRECTION_LTR=None
    ),
}
_LIBRARY_VERSIONS = {
    "X11": 6,
    "Xext": 6,
    "Xinerama": 1,
    "Xrandr": 2,
    "Xrender": 1,
    "GL": 1,
    "fontconfig": 1,
    "freetype": 6,
    "openal": 1,
}


def load_pyglet() -> PlainSystem:
    import pyglet

    # The hidden window would fail at import where there is no display, and cost time elsewhere.
    pyglet.options.shadow_window = False
    # This asks for errors after every OpenGL call.
    pyglet.options.debug_gl = False
    sys.modules.update(_UNUSED)  # type: ignore[arg-type]
    if pyglet.compat_platform == "darwin":
        from xtmines.platform.desktop.workarounds.macos import MacSystem

        return MacSystem(pyglet)
    if pyglet.compat_platform in ("win32", "cygwin"):
        from xtmines.platform.desktop.workarounds.windows import WindowsSystem

        return WindowsSystem(pyglet)
    import pyglet.lib

    _try_usual_names_first(pyglet.lib)
    from xtmines.platform.desktop.workarounds.x11_locale import choose_locale

    choose_locale()
    from xtmines.platform.desktop.workarounds.x11 import X11System

    return X11System(pyglet)


def _try_usual_names_first(pyglet_lib: Any) -> None:
    """pyglet starts `ldconfig` to find each library."""
    search = pyglet_lib.load_library

    def load(name: str, *others: str, **by_system: object) -> Any:
        try:
            return ctypes.CDLL(f"lib{name}.so.{_LIBRARY_VERSIONS[name]}")
        except (KeyError, OSError):
            return search(name, *others, **by_system)

    pyglet_lib.load_library = load
