"""What a command has to say of a file that it goes on to use."""

from collections.abc import Callable

from xtmines.terminal.streams import complain
from xtmines.ui.services import Services

Show = Callable[[Services], object]


class InputWarnings:
    """Tells each warning on standard error, and again in the window if one opens."""

    def __init__(self) -> None:
        self._told: list[str] = []

    def add(self, text: str) -> None:
        complain(text)
        self._told.append(text)

    def shown_with(self, show: Show) -> Show:
        def show_all(services: Services) -> None:
            show(services)
            for text in self._told:
                services.notices.add(text)

        return show_all
