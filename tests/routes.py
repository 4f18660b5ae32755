from xtmines.core.grid import START


def has_route(layout):
    """Whether the flag can be reached from the start without meeting a bomb."""
    return bool(layout.grid.route(START, layout.grid.goal, lambda at: at not in layout.bombs))
