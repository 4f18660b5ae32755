"""The text of each generated page."""

from collections.abc import Iterator
from pathlib import Path
from string import Template

from reference.commands import CommandHelp, help_of
from xtmines.app.cli.commands import COMMANDS
from xtmines.store.preferences.keys import DEFAULT_BINDINGS

_HERE = Path(__file__).parent
_ROOT = _HERE.parents[1]
_NOTICE = "Generated from the code by `PYTHONPATH=scripts .venv/bin/python -m reference`."


def pages() -> dict[Path, str]:
    commands = [help_of(name) for name in COMMANDS]
    return {
        _ROOT / "data/desktop/xtmines.6": _man_page(commands),
        _ROOT / "docs/reference/commands.md": _markdown(_commands_page(commands)),
        _ROOT / "docs/reference/keys.md": _markdown(_keys_page()),
    }


def _man_page(commands: list[CommandHelp]) -> str:
    lines = []
    for command in commands:
        lines += [f".SS {command.name}", f".B {command.usage}", ".PP", command.description]
        for typed, text in command.arguments.items():
            lines += [".TP", f".B {typed}" if typed.startswith("-") else f".I {typed}", text]
    frame = Template((_HERE / "xtmines.6.in").read_text(encoding="utf-8"))
    return f'.\\" {_NOTICE}\n' + frame.substitute(commands="\n".join(lines).replace("-", "\\-"))


def _markdown(lines: Iterator[str]) -> str:
    return "\n".join([f"<!-- {_NOTICE} -->", *lines, ""])


def _commands_page(commands: list[CommandHelp]) -> Iterator[str]:
    yield "# Command reference\n"
    yield "With no command, `xtmines` opens the title screen. `--version` prints the version, and"
    yield "every command has `--help`. For output formats, exit statuses and examples, see"
    yield "[Using xtmines from scripts](scripting.md)."
    for command in commands:
        yield f"\n## {command.name}\n\n{command.description}\n\n```text\n{command.usage}\n```"
        if command.arguments:
            yield "\n| Argument | Meaning |\n|---|---|"
        for typed, text in command.arguments.items():
            yield f"| `{typed}` | {text} |".replace("*", "`*`")


def _keys_page() -> Iterator[str]:
    yield "# Default keys\n"
    yield "Actions and keys are named as in `settings.toml`. [Settings](../guide/settings.md) says"
    yield "how they combine and how to change them. A duel has"
    yield "[fixed keys](../guide/duel.md#controls) too.\n"
    yield "| Action | On the screen | Default keys |\n|---|---|---|"
    for action, binding in DEFAULT_BINDINGS.items():
        keys = " ".join(f"`{key}`" for key in binding.keys)
        yield f"| `{action}` | {binding.title} | {keys} |"
