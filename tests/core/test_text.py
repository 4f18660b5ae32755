"""Reading what people type, and showing it without letting it act."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xtmines.core.errors import Problem
from xtmines.core.text import (
    counted,
    decode,
    numbered_lines,
    ordinal,
    plain,
    quoted,
    read_bytes,
    unquoted,
    whole_number,
)

any_text = st.text(st.characters(exclude_categories=()))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("  two\n\twords ", "two words"),
        ("\x1b[31mred\x07", "[31mred"),
        ("\u202edesrever", "desrever"),
        ("e\u0301", "é"),
        ("漢字 می\u200cروم", "漢字 می\u200cروم"),
        ("bad\udcffbyte", "badbyte"),
        ("x" * 19 + " y", "x" * 19),
    ],
)
def test_plain_text(text, expected):
    assert plain(text, 20) == expected


@given(any_text, st.integers(0, 30))
def test_plain_text_is_short_harmless_and_stays_as_it_is(text, limit):
    shown = plain(text, limit)
    assert len(shown) <= limit
    assert {unicodedata.category(c) for c in shown}.isdisjoint({"Cc", "Cs", "Zl", "Zp"})
    assert plain(shown, limit) == shown


@given(any_text)
def test_quoted_text_holds_no_control(text):
    assert {unicodedata.category(c) for c in quoted(text)}.isdisjoint({"Cc", "Cs", "Zl", "Zp"})


def test_quoted_text_shows_what_is_hidden_and_is_cut_short():
    assert (quoted("é"), quoted("a\x1b")) == ("'é'", r"'a\x1b'")
    assert quoted("x" * 1000) == f"'{'x' * 40}'"


def test_counting():
    assert [counted(n, "bomb") for n in (0, 1, 2)] == ["0 bombs", "1 bomb", "2 bombs"]
    assert counted(2, "life", "lives") == "2 lives"


@pytest.mark.parametrize("word", ["", "-1", "+1", " 1", "1_0", "1.0", "٣", "²", "9" * 5000])
def test_only_ascii_digits_are_a_whole_number(word):
    assert whole_number(word) is None
    assert whole_number("007") == 7


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_decoding_what_editors_save(encoding, end):
    assert decode(f"é{end}b{end}".encode(encoding)) == "é\nb\n"


def test_a_code_page_is_guessed_only_when_asked_for():
    assert decode(b"Zo\xeb and Ann") == "Zo\ufffd and Ann"
    assert decode(b"Zo\xeb and Ann", any_code_page=True) == "Zoë and Ann"


#: What could pass for the mark of another encoding, or of a file that is no text.
_MISLEADING = ["~{", "~}", "+AGE-", "\x1b$B", "<meta charset='cp1251'>", "# coding: big5\n", "BM"]
_letters = st.characters(codec="utf-8", exclude_characters="\0\r\x1a\ufeff")


@given(st.lists(st.sampled_from(_MISLEADING) | st.text(_letters)).map("".join), st.booleans())
def test_utf_8_is_never_misread(text, any_code_page):
    assert decode(text.encode(), any_code_page=any_code_page) == text


def test_utf_8_is_known_however_late_its_first_accent_comes():
    assert decode(b"a" * 300_000 + "é".encode()).endswith("aé")


@pytest.mark.parametrize("zeros", [1, 2, 3, 20, 101, 4096])
@pytest.mark.parametrize("name", ["Ann", "Zoë"])
def test_the_zeros_that_a_crash_leaves_do_not_change_the_encoding(name, zeros):
    text = f"xtmines record 1\nnote name {name}\n" + "\0" * zeros
    assert decode(text.encode()) == text


def test_a_reply_s_quoting_goes_and_a_table_s_tabs_stay():
    assert unquoted("> a > b\n >> >\xa0>\t*\nc") == "a > b\n\t*\nc"


def test_lines_keep_their_numbers():
    assert numbered_lines("\n a \n\t\nb") == [(2, "a"), (4, "b")]


def test_a_file_is_read_up_to_its_limit_and_no_further(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(bytes(1024))
    assert read_bytes(path, 1024) == bytes(1024)
    path.write_bytes(bytes(1025))
    with pytest.raises(Problem, match="limit of 1 KiB"):
        read_bytes(path, 1024)


@pytest.mark.parametrize("name", ["missing", ".", "a\0b"])
def test_a_file_that_cannot_be_read_is_named(tmp_path, name):
    with pytest.raises(Problem, match=f"cannot read {tmp_path}"):
        read_bytes(tmp_path / name, 1024)


def test_places_are_written_as_they_are_said():
    places = [ordinal(number) for number in (1, 2, 3, 4, 11, 12, 13, 21, 112)]
    assert " ".join(places) == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th"
