"""The compact layout's bar for a campaign field, and the sheets that it opens."""

from functools import partial

from xtmines.modes.campaign.screens.field import buttons
from xtmines.modes.campaign.screens.field.crossing import Crossing
from xtmines.ui.panel.bar import Sheet
from xtmines.ui.screen import ScreenStack
from xtmines.ui.toolkit.widgets import Button


def bar_buttons(stack: ScreenStack, crossing: Crossing) -> list[Button]:
    """What a turn needs, but for the menu."""
    hint = buttons.hint_button(crossing.play)
    tip = "Automark, sanity checking, the pencil and more, with their prices."
    aids = None if crossing.play.is_paused else partial(_open_aids, stack, crossing)
    return [
        kit_button(stack, crossing),
        crossing.input.tool_button(),
        hint._replace(icon="icon/hint", detail=hint.detail * bool(hint.action)),
        Button("Aids", aids, tip, "icon/on" if crossing.game.aids else "icon/off"),
    ]


def kit_button(stack: ScreenStack, crossing: Crossing) -> Button:
    """One button for the whole pack. It asks which piece only if they differ."""
    game, pieces = crossing.game, crossing.kit_buttons()
    left = f"\N{MULTIPLICATION SIGN}{len(game.kit)}"
    if in_hand := next((spec for spec in pieces if spec.is_on), None):
        return in_hand._replace(label="Put back", detail=left)
    kinds = list({spec.label: spec for spec in reversed(pieces)}.values())[::-1]
    if not kinds:
        return Button("Kit", None, "The pack is empty.", "icon/slot", left)
    if len(kinds) == 1:
        return kinds[0]._replace(detail=left, icon=kinds[0].icon + "-spent" * (not game.kit))
    choose = pieces[0].action and partial(stack.push, Sheet("Kit", kinds))
    return Button("Kit", choose, "Choose a piece from the pack.", pieces[0].icon, left)


def _open_aids(stack: ScreenStack, crossing: Crossing) -> None:
    play, walking = crossing.play, crossing.input
    force_tip = "Mark all blank squares around the man safe, whatever his count."
    whole_tip = "Or back to the man. A tap with two fingers does the same."
    entries = [
        walking.pencil_button(),
        walking.rub_out_button(),
        walking.look_button(),
        Button("Whole field", crossing.view.camera.toggle_whole, whole_tip, "icon/eye"),
        play.commands.button("Forced automark", "force", force_tip),
        buttons.show_button(play),
    ]
    stack.push(Sheet("Aids", entries, partial(buttons.aid_switches, play), crossing.readouts))
