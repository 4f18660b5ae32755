"""`xtmines serve`: a standing server for duels."""

import argparse
import asyncio
import signal
import sys
from contextlib import suppress

from xtmines.modes.duel.net.addresses import (
    ALL_INTERFACES,
    Address,
    joined,
    own_hosts,
    parse_address,
)
from xtmines.modes.duel.net.limits import DEFAULT_LIMITS
from xtmines.modes.duel.net.protocol import DEFAULT_PORT
from xtmines.modes.duel.net.runner import running_lobby
from xtmines.modes.duel.net.server.listener import listening
from xtmines.terminal.arguments import (
    read_port,
)

#: How long the dealer's thread may keep the sockets' thread waiting. Python's own is 5 ms.
_SECONDS_A_SLICE = 0.0005
_OPEN_FILES = 8192
_FAREWELL = "The server has shut down."


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Run a server for duels and their web page."
    parser.add_argument(
        "--bind",
        metavar="ADDRESS",
        default="127.0.0.1",
        help="where to listen (default 127.0.0.1, this machine only)",
    )
    parser.add_argument(
        "--port",
        metavar="N",
        type=read_port,
        default=DEFAULT_PORT,
        help="the port to listen on (default %(default)s); 0 picks a free one",
    )
    parser.add_argument(
        "--public",
        metavar="URL",
        help="where browsers find the server, if by a name or behind a proxy",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    public = None if args.public is None else parse_address(args.public)
    allow_open_files()
    sys.setswitchinterval(_SECONDS_A_SLICE)
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(args.bind, args.port, public))
    return 0


async def _serve(bind: str, port: int, public: Address | None) -> None:
    stop = asyncio.Event()
    # Windows has no such handlers, and there Ctrl-C cancels this task instead.
    with suppress(NotImplementedError):
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with (
        running_lobby(DEFAULT_LIMITS) as lobby,
        listening(lobby, bind, port, _FAREWELL, public) as real_port,
    ):
        print(f"Serving duels on ws://{joined(bind, real_port)}", flush=True)
        if sys.stdout.isatty():  # Programs read the one line above.
            host = own_hosts()[0] if bind in (ALL_INTERFACES, "::") else bind
            print(f"In a browser: {(public or Address(host, real_port)).page}")
        await stop.wait()


def allow_open_files() -> None:
    """Each connection is an open file, and systems often allow 1024 unless asked for more."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
