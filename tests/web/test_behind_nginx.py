"""The hosting page's recipe, as it is printed there, in front of a server on loopback."""

import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest
from driver.browser import PHONE
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.modes.duel.net.conftest import PATIENCE, Server
from xtmines.modes.duel.net.addresses import parse_address
from xtmines.modes.duel.net.server.page import SOUNDS

MANUAL = Path(__file__).parents[2] / "docs/admin/hosting.md"
#: `scripts/test` unpacks Debian's program beside Python.
NGINX = shutil.which("nginx", path=Path(sys.executable).parent) or "nginx"
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)
#: One process, which writes only in the test's folder. Debian includes a site inside `http` too.
AROUND = """daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log access.log;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
    scgi_temp_path .;
    include duel.conf;
}"""


def recipe(changes):
    (text,) = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    for printed, ours in changes.items():
        assert printed in text
        text = text.replace(printed, ours)
    return text


def is_listening(port):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@pytest.fixture
def proxy(needs, tmp_path):
    """Its address. Only the two ports and the certificate's folder differ from the manual."""
    needs(NGINX, "openssl")
    subprocess.run(CERTIFY.split(), cwd=tmp_path, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    address = f"127.0.0.1:{port}"
    with closing(Server(public=parse_address(f"https://{address}"))) as server:
        ours = {"127.0.0.1:7492": server.address, "listen 443": f"listen {address}"}
        (tmp_path / "duel.conf").write_text(recipe(ours | {"/etc/ssl/duel/": ""}))
        (tmp_path / "nginx.conf").write_text(AROUND)
        with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            try:
                while not is_listening(port):
                    assert nginx.poll() is None
                    time.sleep(0.02)
                yield address
            finally:
                nginx.terminate()


def test_a_household_loads_the_page_plays_and_reloads(proxy, visit, tmp_path):
    ann = visit(f"https://{proxy}", ignore_https_errors=True)
    ann.click("Invite a friend")
    ann.wait_until("duel.me")
    bo = visit(f"https://{proxy}", ann.ask("duel.room"), PHONE, ignore_https_errors=True)
    bo.tap("Play", "Ready")
    ann.click("Ready")
    for each in (ann, bo):
        each.wait_until(f"performance.getEntriesByName(origin + '/sounds/{SOUNDS[-1]}.wav').length")
        each.wait_until("duel.isPlaying")
        each.page.reload()
        each.wait_until("duel.isPlaying")
    assert not re.findall(r'.*" (?:429|50\d) .*', (tmp_path / "access.log").read_text())


def test_one_address_gets_twenty_connections(proxy, tmp_path):
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    with ExitStack() as clients:

        def arrive():
            client = connect(f"wss://{proxy}", ssl=trust, proxy=None, open_timeout=PATIENCE)
            clients.enter_context(client).send('{"type":"hello","version":1,"want":"create"}')
            assert '"welcome"' in client.recv(PATIENCE)

        for _ in range(20):
            arrive()
        with pytest.raises(InvalidStatus, match="503"):
            arrive()
