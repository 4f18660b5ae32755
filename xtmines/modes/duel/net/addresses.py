"""Where a duel is: the address and room code that a player types, and what a host passes on."""

import ipaddress
import re
import secrets
import socket
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
import segno

from xtmines.core.errors import Problem
from xtmines.core.text import quoted
from xtmines.modes.duel.net.protocol import DEFAULT_PORT

LOOPBACK = "127.0.0.1"
ALL_INTERFACES = "0.0.0.0"

_WEB_PORTS = {"ws": 80, "wss": 443}
_SOCKET_SCHEMES = {"http": "ws", "https": "wss"}
_LONGEST_ADDRESS = 300
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", "-")
_HALF = 5
#: Trying all eight masks for the prettiest takes five times as long, and any of them scans.
_QR_MASK = 2
_NEARBY_DOMAINS = (".local", ".localhost", ".lan", ".internal", ".home.arpa")


class Address(NamedTuple):
    """Where a server listens, as a player gives it."""

    host: str
    port: int
    scheme: str = "ws"
    path: str = ""

    def __str__(self) -> str:
        is_bare = self.scheme == "ws" and not self.path
        return joined(self.host, self.port) if is_bare else self.uri

    @property
    def uri(self) -> str:
        return f"{self.scheme}://{joined(self.host, self.port)}{self.path}"

    @property
    def origin(self) -> str:
        """Of the server's page, as a browser writes it."""
        place = joined(self.host, self.port).removesuffix(f":{_WEB_PORTS[self.scheme]}")
        return f"{'https' if self.scheme == 'wss' else 'http'}://{place}"

    @property
    def page(self) -> str:
        return f"{self.origin}{self.path.rstrip('/')}/"

    def link_to(self, room: str) -> str:
        """A browser sends nothing after the # to a server, so no log gets the code."""
        return f"{self.page}#{room}"

    @property
    def is_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    @property
    def is_nearby(self) -> bool:
        """On this machine or its network, where a proxy could not reach it."""
        try:
            return not ipaddress.ip_address(self.host).is_global
        except ValueError:
            return "." not in self.host or self.host.endswith(_NEARBY_DOMAINS)


def joined(host: str, port: int) -> str:
    host = host.strip("[]")
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def parse_address(text: str) -> Address:
    """`host`, `host:port`, or a ws, wss, http or https URL, whose port is by default the web's."""
    word = text.strip()
    with suppress(ValueError):
        word = f"[{ipaddress.IPv6Address(word)}]"
    with suppress(ValueError):
        parts = urlsplit(word if "://" in word else f"//{word}")
        host = (parts.hostname or "").encode("idna").decode()
        parts = parts._replace(scheme=_SOCKET_SCHEMES.get(parts.scheme, parts.scheme))
        port = _WEB_PORTS.get(parts.scheme, DEFAULT_PORT) if parts.port is None else parts.port
        path = parts.path if parts.path != "/" else ""
        is_plain = re.fullmatch(r"[\w.:%-]+", host) and re.fullmatch(r"[!-~]*", path)
        has_extras = "@" in parts.netloc or parts.query or parts.fragment
        fits = parts.scheme in ("", *_WEB_PORTS) and port and len(word) <= _LONGEST_ADDRESS
        if is_plain and fits and not has_extras:
            return Address(host, port, parts.scheme or "ws", path)
    raise Problem(
        "an address is HOST, HOST:PORT, a link, ws://HOST or wss://HOST, "
        f"with a port from 1 to 65535, not {quoted(text)}"
    )


def split_link(text: str) -> tuple[str, str]:
    """The address, and the room code after any #. Neither is checked."""
    address, _, room = text.strip().partition("#")
    return address, room


def own_hosts() -> list[str]:
    """This machine on its networks, the likeliest first. The system is asked, and nobody else."""
    found = map(ipaddress.IPv4Address, dict.fromkeys(_interface_addresses()))
    usable = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    # Home networks are 192.168, and bridges for containers are mostly 172.
    usable.sort(key=lambda host: (not host.startswith("192.168."), host.startswith("172.")))
    return usable or [socket.gethostname()]


def _interface_addresses() -> list[str]:
    return [str(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]


def new_code() -> str:
    """A room code: 50 random bits, in characters that survive being read aloud or retyped."""
    return _grouped("".join(secrets.choice(_ALPHABET) for _ in range(2 * _HALF)))


def parse_code(text: str) -> str:
    """Letter case, spaces and the hyphen do not matter, and O, I and L are read as digits."""
    letters = "".join(text.upper().split()).translate(_LOOKALIKES)
    if len(letters) != 2 * _HALF or not set(letters) <= set(_ALPHABET):
        shape = f"{2 * _HALF} letters and digits, such as 7KQ2M-XW94C"
        raise Problem(f"a room code is {shape}, not {quoted(text)}")
    return _grouped(letters)


def _grouped(letters: str) -> str:
    return f"{letters[:_HALF]}-{letters[_HALF:]}"


def qr_rows(link: str) -> tuple[str, ...]:
    """A QR code, in rows of 0 for light and 1 for dark, with no margin."""
    return tuple("".join(map(str, row)) for row in segno.make_qr(link, mask=_QR_MASK).matrix)
