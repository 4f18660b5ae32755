"""What the shared screens ask of Sweep."""

from xtmines.modes.sweep.screens.commentary import remarks_on, summing_up
from xtmines.modes.sweep.screens.launch import go_on
from xtmines.modes.sweep.screens.readouts import end_figures, looks, readouts
from xtmines.ui.play.round import put_away
from xtmines.ui.presenter import Presenter
from xtmines.ui.services import ModeScreens

DESCRIPTOR = ModeScreens(
    Presenter(looks, readouts, figures=end_figures, remarks=remarks_on, summing_up=summing_up),
    help_file="sweep.toml",
    resume=go_on,
    give_up=put_away,
)
