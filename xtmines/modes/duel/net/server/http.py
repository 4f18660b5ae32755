"""What a server does with an HTTP request: send a file, open a WebSocket, or refuse."""

import ipaddress
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from xtmines.modes.duel.net.addresses import Address
from xtmines.modes.duel.net.server.page import SAFE_HEADERS, find_file, policy_for

_FOREIGN_PAGE = "Only this server's own page may connect. Its owner can name it with --public."


def answer(request: Request, public: Address | None, *, is_private: bool) -> Response | None:
    """None lets the WebSocket's handshake go on."""
    headers = request.headers
    if "Upgrade" in headers and "websocket" in ",".join(headers.get_all("Upgrade")).lower():
        origins, hosts = headers.get_all("Origin"), headers.get_all("Host")
        is_one_page = len(origins) == len(hosts) == 1
        if not origins or (is_one_page and is_own_page(origins[0], hosts[0], public)):
            return None
        return _refusal(HTTPStatus.FORBIDDEN, _FOREIGN_PAGE)
    if request.method not in ("GET", "HEAD"):
        return _refusal(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD.", Allow="GET, HEAD")
    response = _file(request, public, is_private=is_private)
    if request.method == "HEAD":
        response.body = b""
    return response


def is_own_page(origin: str, host: str, public: Address | None) -> bool:
    """Whether the page at `origin`, which asks for `host`, came from this server.

    That the two agree is not enough: a stranger's DNS name can be pointed here after their page
    has loaded. Nobody can do that with a numeric address, or with localhost.
    """
    origin = origin.lower()
    if public and origin == public.origin:
        return True
    with suppress(ValueError):
        name = urlsplit(origin).hostname or ""
        is_fixed = name == "localhost" or bool(ipaddress.ip_address(name))
        return is_fixed and origin == f"http://{host.lower()}"
    return False


def _file(request: Request, public: Address | None, *, is_private: bool) -> Response:
    file = find_file(request.path, is_private=is_private)
    if file is None:
        return _refusal(HTTPStatus.NOT_FOUND, "There is no such page.")
    offers = ",".join(request.headers.get_all("Accept-Encoding")).lower().split(",")
    hosts = [host.lower() for host in request.headers.get_all("Host")]
    origins = [f"http://{host}" for host in hosts if is_own_page(f"http://{host}", host, None)]
    policy = policy_for([*origins, public.origin] if public else origins)
    more = {"Vary": "Accept-Encoding", "Content-Security-Policy": policy}
    if "gzip" not in map(str.strip, offers):
        return _response(HTTPStatus.OK, file.media_type, file.body, more)
    more["Content-Encoding"] = "gzip"
    return _response(HTTPStatus.OK, file.media_type, file.gzipped, more)


def _refusal(status: HTTPStatus, text: str, **more: str) -> Response:
    return _response(status, "text/plain; charset=utf-8", f"{text}\n".encode(), more)


def _response(status: HTTPStatus, media_type: str, body: bytes, more: dict[str, str]) -> Response:
    facts = {"Content-Type": media_type, "Content-Length": str(len(body)), "Connection": "close"}
    return Response(status.value, status.phrase, Headers(facts | SAFE_HEADERS | more), body)
