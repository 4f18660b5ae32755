import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xtmines.core.errors import Problem
from xtmines.modes.duel.net import addresses
from xtmines.modes.duel.net.addresses import own_hosts, parse_address
from xtmines.modes.duel.net.server.listener import source_of


@pytest.mark.parametrize(
    ("text", "uri", "is_nearby"),
    [
        (" Den ", "ws://den:7492", True),
        ("192.168.1.7:80", "ws://192.168.1.7:80", True),
        ("::1", "ws://[::1]:7492", True),
        ("[::1]:9", "ws://[::1]:9", True),
        ("den.local", "ws://den.local:7492", True),
        ("ws://example.org/", "ws://example.org:80", False),
        ("WSS://example.org/duel", "wss://example.org:443/duel", False),
    ],
)
def test_addresses(text, uri, is_nearby):
    address = parse_address(text)
    assert (address.uri, address.is_nearby) == (uri, is_nearby)


@pytest.mark.parametrize(
    "text", ["", ":80", "den:0", "den:65536", "den:x", "ftp://den", "a b", "ws://u:p@den", "a..b"]
)
def test_a_bad_address_is_refused(text):
    with pytest.raises(Problem, match="HOST:PORT"):
        parse_address(text)


@given(st.text("ws:/[].@%1aé\x00 ", max_size=14))
def test_any_address_is_refused_or_reads_back_the_same(text):
    with contextlib.suppress(Problem):
        address = parse_address(text)
        assert parse_address(address.uri) == parse_address(str(address)) == address


def test_this_machine_has_an_address_to_pass_on():
    assert all(not parse_address(host).host.startswith("127.") for host in own_hosts())
    assert own_hosts()


def test_the_home_network_comes_first(monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", "169.254.0.9", "10.0.0.2", "192.168.1.7"]
    monkeypatch.setattr(addresses, "_interface_addresses", lambda: found)
    assert own_hosts() == ["192.168.1.7", "10.0.0.2", "172.17.0.1"]


def test_what_counts_as_one_address():
    assert [source_of(host) for host in ("127.0.0.1", "::1", "::ffff:127.0.0.1")] == [None] * 3
    assert source_of("::ffff:192.0.2.1") == source_of("192.0.2.1") != source_of("192.0.2.2")
    assert source_of("2001:db8::1") == source_of("2001:db8::2") != source_of("2001:db8:1::1")
