"""Checks that a screen fits its window, and that on a phone it can be read and pressed."""

from itertools import combinations

from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.sizing import TARGET

#: In CSS pixels, with the density.
PHONES = [(390, 844, 1), (844, 390, 1)]
#: What browsers leave of real phones, the corners of the compact layout, and odd densities.
SMALL_WINDOWS = [
    *PHONES,
    (360, 640, 3),
    (390, 664, 2.625),
    (844, 340, 2),
    (600, 340, 1),
    (360, 340, 1),
    (799, 1100, 1.25),
]
_SLACK = 1


def resize(player, width, height, density=1):
    player.platform.density = density
    player.resize(round(width * density), round(height * density))


def phone_faults(player, windows=SMALL_WINDOWS):
    """The faults of the top screen in each window that has any. The player's window is restored."""
    size, density = player.platform.size, player.platform.density
    found = {}
    for window in windows:
        resize(player, *window)
        found[window] = faults(player.app)
    player.platform.density = density
    player.resize(*size)
    return {window: some for window, some in found.items() if some}


def faults(app):
    """What is clipped, off the window, on top of something else or too small, however scrolled."""
    display = app.display
    display.changed()
    found = _faults_in_view(display.canvas)
    for pane in display.canvas.overflowing:
        if pane.rect.height < TARGET:
            found.append(f"a pane is only {pane.rect.height:.0f} tall")
            continue
        offset, pane.offset = pane.offset, 0
        for _ in range(int(pane.hidden / (pane.rect.height * 0.8)) + 2):
            display.changed()
            found += _faults_in_view(display.canvas)
            pane.scroll(pane.rect.height * 0.8)
        pane.offset = offset
        display.changed()
    return list(dict.fromkeys(found))


def _faults_in_view(canvas):
    window = Rect(0, 0, *(side / canvas.scale for side in canvas.frame().size))
    controls = [control for control in canvas.controls if control.name != "notice"]
    seen = [
        (c.name, c.rect.within(c.view.inset(-window.width, 0)) if c.view else c.rect)
        for c in controls
    ]
    seen = [(name, rect) for name, rect in seen if rect.height > 0]
    found = [f"clipped: {text}" for text in canvas.clipped]
    found += _misplaced("control", seen, window)
    found += ["controls of one name"] * (len(controls) - len({c.name for c in controls}))
    if canvas.is_compact:
        found += [
            f"too small: {c.name}, {c.rect.width:.0f}x{c.rect.height:.0f}"
            for c in controls
            if (c.is_focusable or c.drag) and min(c.rect[2:]) < TARGET - 0.01
        ]
        if not any(control.name == "notice" for control in canvas.controls):
            found += _misplaced("text", canvas.places, window)
    return found


def _misplaced(kind, places, window):
    window = window.inset(-_SLACK)
    outside = [name for name, rect in places if rect.within(window) != rect.within(rect)]
    return [f"{kind} off the window: {name}" for name in outside] + [
        f"{kind} over {kind}: {one} / {other}"
        for (one, here), (other, there) in combinations(places, 2)
        # Text is outlined by writing it several times.
        if one != other and min(here.within(there)[2:]) > _SLACK
    ]
