"""Run the sections, and print a table in Markdown. The status is 1 if a target is missed."""

import os
import platform
import sys
import tempfile
from types import ModuleType

from benchmark.figures import Figure


def _sections() -> dict[str, ModuleType]:
    """In the order in which they run. They are imported only once the home is isolated."""
    from benchmark import (
        bots,
        coaching,
        dealing,
        endurance,
        frames,
        gestures,
        hoarding,
        kit,
        launching,
        page,
        results,
        server,
        site,
        standings,
        storage,
        tour,
        veteran,
    )

    modules = (
        launching,
        frames,
        endurance,
        dealing,
        tour,
        veteran,
        kit,
        coaching,
        gestures,
        storage,
        hoarding,
        results,
        server,
        page,
        site,
        standings,
        bots,
    )
    return {module.__name__.rpartition(".")[2]: module for module in modules}


def main(names: list[str]) -> int:
    sections = _sections()
    if unknown := set(names) - set(sections):
        print(f"no section {min(unknown)}; choose from {', '.join(sections)}", file=sys.stderr)
        return 2
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| Figure | Measured | Target | Peer | Met |\n|---|---|---|---|---|")
    missed = 0
    for name in names or sections:
        for figure in sections[name].measure():
            print(_row(figure), flush=True)
            missed += not figure.is_met
    return 1 if missed else 0


def _row(figure: Figure) -> str:
    def amount(value: float) -> str:
        number = f"{value:.0f}" if abs(value) >= 100 else f"{value:.3g}"
        return f"{number}{figure.unit if figure.unit == '%' else ' ' + figure.unit}".strip()

    target = f"{'at least' if figure.higher_is_better else 'at most'} {amount(figure.target)}"
    met = "yes" if figure.is_met else "**no**"
    name = figure.name[0].upper() + figure.name[1:]
    return f"| {name} | {amount(figure.value)} | {target} | {figure.peer} | {met} |"


def _isolate(home: str) -> None:
    """Touch nobody's files, and let Python keep its bytecode, as it does once installed."""
    for name in [name for name in os.environ if name.startswith(("XDG_", "PYTHONDONTWRITE"))]:
        del os.environ[name]
    os.environ.update(HOME=home, XTMINES_SCORES=f"{home}/scores", PYTHONPYCACHEPREFIX=f"{home}/pyc")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        _isolate(folder)
        sys.exit(main(sys.argv[1:]))
