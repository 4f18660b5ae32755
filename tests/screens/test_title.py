"""The title screen takes its buttons from the modes."""

from xtmines.app import launch
from xtmines.app.modes import MODES
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.title_buttons import TitleEntry
from xtmines.ui.toolkit.widgets import Button


def test_a_new_mode_has_its_button_before_its_screens_load(play, monkeypatch):
    def begin(services):
        services.stack.push(Question("Hopscotch", "Hop on one leg.", [Button("OK", nothing)]))

    entry = TitleEntry("Hopscotch", "icon/leg", "A new game.", begin)
    mode = MODES[-1]._replace(name="hopscotch", title_entries=(entry,), load_screens=None)
    monkeypatch.setattr(launch, "MODES", (*MODES, mode))
    player = play()
    player.click("Skip")
    player.go_to("Hopscotch")
    player.wait_for_text("Hop on one leg.")
