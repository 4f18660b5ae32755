"""The colours of the panels, buttons and text in each look."""

from art.looks import Look
from art.palette import BLACK, WHITE

TITLES = {Look.DEFAULT: "Default", Look.CONTRAST: "High contrast", Look.MONO: "1992"}

# For each role, its colour in the default, high contrast and 1992 looks.
COLOURS = {
    "backdrop": ("#151826", BLACK, WHITE),
    "panel": ("#212639", BLACK, WHITE),
    "well": ("#0f111c", BLACK, WHITE),
    "edge": ("#444c6e", WHITE, BLACK),
    "text": ("#f1eee4", WHITE, BLACK),
    "text_dim": ("#a3abc6", "#d4d4d4", BLACK),
    "accent": ("#ffcb47", "#ffee00", BLACK),
    "on_accent": ("#1b1626", BLACK, WHITE),
    "button": ("#353d5c", "#1c1c1c", WHITE),
    "button_hover": ("#48537d", "#0038a8", WHITE),
    "button_light": ("#616d9b", WHITE, BLACK),
    "button_shade": ("#12141f", "#b0b0b0", BLACK),
    "good": ("#8be56e", "#55ff55", BLACK),
    "warning": ("#ffa654", "#ffb030", BLACK),
    "danger": ("#ff8577", "#ff8080", BLACK),
}


def theme_file(look: Look) -> str:
    column = list(Look).index(look)
    lines = [f'{role} = "{colours[column]}"' for role, colours in COLOURS.items()]
    heading = ["# Made by scripts/art.", f'title = "{TITLES[look]}"', "", "[colours]"]
    return "\n".join([*heading, *lines, ""])
