"""The compact layout's bar of a few large buttons, and the sheet that holds the rest."""

from collections.abc import Callable, Sequence
from functools import partial

from xtmines.platform.frame import WHITE
from xtmines.ui.field.camera import Camera
from xtmines.ui.panel.status import Readout
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Screen
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.theme import faded
from xtmines.ui.toolkit.widgets import Button

_GAP = 4
_ICON = 22
_SHEET_WIDTH, _ENTRY_WIDTH = 800, 300
#: For buttons that have room for none outside a sheet.
_SHEET_ICONS = {
    "Again": "icon/step-back",
    "Board": "icon/gear",
    "Chart": "icon/clock",
    "Control screen": "icon/gear",
    "Forced automark": "tile/tick",
    "Help": "icon/hint",
    "New game": "icon/play",
    "Options": "icon/gear",
    "Pause": "icon/pause",
    "Rub out": "icon/step-back",
    "Save game": "icon/crate",
    "Scores": "icon/trophy",
    "Sound off": "icon/mute",
    "Sound on": "icon/sound",
    "Surrender": "icon/skull",
}


def paint_bar(canvas: Canvas, rect: Rect, buttons: Sequence[Button]) -> None:
    """Up to six, along the rect. Each has its icon and a short `detail` over its label."""
    if rect.height > rect.width:
        places = rect.rows(len(buttons), _GAP)
    else:
        needed = [max(TARGET, canvas.width_of(spec.label) + 6) for spec in buttons]
        is_even = (max(needed) + _GAP) * len(buttons) <= rect.width
        places = rect.columns(len(buttons) if is_even else needed, _GAP)
    for place, spec in zip(places, buttons, strict=True):
        ink = widgets.blank_button(canvas, place, spec)
        words = place.centred(place.width - 4, 40)
        if spec.icon or spec.detail:
            above, words = words.cut_top(_ICON)
            above = above.centred(_ICON * bool(spec.icon) + canvas.width_of(spec.detail), _ICON)
            if spec.icon:
                icon, above = above.cut_left(_ICON)
                canvas.icon(spec.icon, icon.centre, 1.25, faded(WHITE, 1 if spec.action else 0.5))
            if spec.detail:
                canvas.text(spec.detail, above, colour=ink)
        canvas.paragraph(spec.label, words, colour=ink, align=Align.CENTRE)


def more_button(open_sheet: Action) -> Button:
    return Button("More", open_sheet, "The other buttons, and every figure.", "icon/gear")


def whole_field_button(camera: Camera, preferences: Preferences) -> Button:
    tip = "Zoom out, or back in.<<| A tap with two fingers does the same.>>"
    return Button("Whole field", camera.toggle_whole, preferences.with_keys(tip), "icon/eye")


class Sheet(Screen):
    """What the bar has no room for, with every tip written out."""

    is_overlay = True

    def __init__(
        self,
        title: str,
        buttons: Sequence[Button],
        switches: Callable[[], Sequence[Button]] = tuple,
        readouts: Callable[[], Sequence[Readout]] = tuple,
    ) -> None:
        """A button closes the sheet and then acts. A switch leaves it open."""
        self._title = title
        self._buttons = [
            spec._replace(action=spec.action and partial(self._choose, spec.action))
            for spec in buttons
        ]
        self._switches = switches
        self._readouts = readouts

    def _choose(self, action: Action) -> None:
        self.close()
        action()

    def paint(self, canvas: Canvas) -> None:
        entries, back = [*self._switches(), *self._buttons], Button("Back", self.close)
        with scrolling.dialog(canvas, self._title, _SHEET_WIDTH, [back]) as flow:
            for cell, spec in zip(flow.cells(len(entries), _ENTRY_WIDTH), entries, strict=True):
                cell.described(_spelt_out(spec))
            for readout in self._readouts():
                flow.text(f"{readout.label}: {readout.value}", Style.BOLD, gap=2)
                flow.note(readout.tip)


def _spelt_out(spec: Button) -> Button:
    return spec._replace(
        label=f"{spec.label}: {spec.detail}" if spec.detail else spec.label,
        detail=spec.tip,
        tip="",
        icon=spec.icon
        or _SHEET_ICONS.get(spec.label)
        or {True: "icon/on", False: "icon/off", None: "icon/step-forward"}[spec.is_on],
        name=spec.name or spec.label,
    )
