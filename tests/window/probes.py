"""What these tests run inside the real game, each given its `App`.

pyglet is imported where it is used, since importing it needs the game's display.
"""

import gc
import subprocess
import sys
import threading
import time

from driver.questions import play_of
from PIL import ImageGrab

from xtmines.platform.frame import Picture
from xtmines.store.preferences import memory

_monitor_probes = []
_shake = [0, 0]
_is_writing = threading.Event()


def note_monitor_probes(app):
    from pyglet.libs.x11 import xrandr

    def note(answer, *_):
        _monitor_probes.append(1)
        return answer

    xrandr.lib.XRRGetScreenResources.errcheck = note


def monitor_probes(app):
    return _monitor_probes


def show_as_pointer(app, width, height, pixels):
    """Gives the pixels as pyglet has them, from the top row down."""
    app.platform.set_pointer(Picture(width, height, pixels))
    image = app.platform.native._mouse_cursor.texture.get_image_data()
    return bytes(image.get_data("RGBA", -4 * width))


def width_of(app, words, pixels, is_bold):
    glyphs = app.platform.font(pixels, is_bold=is_bold).glyphs(words)
    return sum(glyph.advance for glyph in glyphs)


def draws_in_bands(app):
    return app.platform._renderer._draws_in_bands


def pictures_after_a_resize(app, width, height):
    """One whose second frame was drawn in bands, and one drawn whole. No event comes between."""
    from pyglet import gl

    window, renderer = app.platform.native, app.platform._renderer
    # Reading a pixel, as the renderer's trial does, makes Mesa settle on the old size.
    gl.glReadPixels(0, 0, 1, 1, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, (gl.GLuint * 1)())
    words = ("xdotool", "windowsize", "--sync", window._window, width, height)
    subprocess.run(list(map(str, words)), check=True)
    while window.get_size() != (width, height):
        window.dispatch_events()
    renderer.draw(app.display.compose().frame())
    app.notices.add("Something small changes")
    frame, pictures = app.display.compose().frame(), []
    for _ in range(2):
        renderer.draw(frame)
        gl.glFinish()
        pictures.append(ImageGrab.grab().tobytes())
        renderer.forget()
    return pictures


def draw_in_bands(app, is_on):
    app.platform._renderer._draws_in_bands = is_on


def take_over_the_shake(app):
    show = app.platform.show
    app.platform.show = lambda frame: show(frame._replace(shake=tuple(_shake)))


def shake(app, right, down):
    _shake[:] = right, down
    app.display.changed()


def break_the_show_command(app):
    play_of(app).commands.add(show=lambda: 1 / 0)


def has_tried_to_load_sound(app):
    return "pyglet.media" in sys.modules and app.worker.is_idle


def say_last_words_while_sound_loads(app, words):
    from xtmines.platform.desktop import speaker

    muted = threading.Event()

    def load_slowly():
        with speaker.quiet_standard_error():
            muted.set()
            time.sleep(1)
        return {}

    speaker._load_sounds = load_slowly
    app.stack.top.on_removed = lambda: print(words, file=sys.stderr, flush=True)
    app.worker.submit(app.platform.speaker.load)
    muted.wait(20)


def buffers_after_playing(app, sound, times):
    from pyglet.media.drivers.openal import lib_openal as al

    for _ in range(times):
        app.platform.speaker.play(sound, 1)
    return sum(al.alIsBuffer(name) in (1, b"\x01") for name in range(1, 2000))


def write_as_late_as_can_be(app):
    """The worker's next write of what is remembered hangs until the worker is closed."""
    is_closing = threading.Event()
    write, close = memory.write_document, app.worker.close

    def write_late(*arguments):
        if threading.current_thread() is not threading.main_thread():
            _is_writing.set()
            is_closing.wait()
        write(*arguments)

    memory.write_document, app.worker.close = write_late, lambda: (is_closing.set(), close())


def is_writing(app):
    return _is_writing.is_set()


def table_shown(app):
    return app.stack.top.table


def modes_with_screens_loaded(app):
    return [name for name in app.services.games if f"xtmines.modes.{name}.screens" in sys.modules]


def is_collecting_garbage(app):
    return gc.isenabled()
