"""Imports pyglet, and picks this system's workarounds."""

from xtmines.platform.desktop.workarounds.plain import PlainSystem


def load_pyglet() -> PlainSystem:
    import pyglet

    # The hidden window would fail at import where there is no display, and cost time elsewhere.
    pyglet.options.shadow_window = False
    # This asks for errors after every OpenGL call.
    pyglet.options.debug_gl = False
    if pyglet.compat_platform == "darwin":
        from xtmines.platform.desktop.workarounds.macos import MacSystem

        return MacSystem(pyglet)
    if pyglet.compat_platform in ("win32", "cygwin"):
        from xtmines.platform.desktop.workarounds.windows import WindowsSystem

        return WindowsSystem(pyglet)
    from xtmines.platform.desktop.workarounds.x11_locale import choose_locale

    choose_locale()
    from xtmines.platform.desktop.workarounds.x11 import X11System

    return X11System(pyglet)
