"""A record that has been through a mail."""

import quopri
import random
import textwrap
from email.message import EmailMessage
from pathlib import Path

import pytest

from tests.formats.test_files import damaged
from tests.modes.sweep.foreign.films import rawvf
from xtmines.core.errors import Problem
from xtmines.core.record import parse_record
from xtmines.formats.pasted import mail_parts, unpasted
from xtmines.modes.sweep.foreign.reading import read_replay

SAMPLES = Path(__file__).parents[1] / "samples"
TEXT = (SAMPLES / "record-1.xtm").read_text()


def mailed(text):
    return f"Hi Ann,\n\nlook at this;\n\n{text}\nYours;\n-- \nBo\n12 High Street\n"


def wrapped(text, **how):
    return "".join(textwrap.fill(line, 72, **how) + "\n" for line in text.splitlines())


WAYS = {
    "as it is": mailed,
    "quoted": lambda text: mailed(textwrap.indent(text, "> > ")),
    "fenced": lambda text: mailed(f"```\n{text}```\n"),
    "wrapped at spaces": lambda text: mailed(wrapped(text, break_long_words=False)),
    "wrapped anywhere": lambda text: mailed(wrapped(text)),
    "in a chat": lambda text: f"[10:31] Bo: ```{text.strip()}``` good, no?\n[10:32] Ann: yes",
    "under a subject": lambda text: f"xtmines record attached\n{text}",
    "quoted again below": lambda text: mailed(text) + textwrap.indent(text, "> "),
    "quoted-printable": lambda text: quopri.encodestring(mailed(text).encode()).decode(),
}


@pytest.mark.parametrize("name", ["record-1.xtm", "record-tour-1.xtm", "duel-1.xtm"])
@pytest.mark.parametrize("send", WAYS.values(), ids=WAYS)
def test_it_reads_like_the_record_alone(name, send):
    text = (SAMPLES / name).read_text()
    assert parse_record(unpasted(send(text).encode())) == parse_record(text.encode())


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Zoë", "utf-8"),
        ("Jürgen", "cp1252"),
        ("Дмитрий", "cp1251"),
        ("山田太郎", "cp932"),
        ("Zoë", "utf-16"),
    ],
)
def test_a_name_keeps_its_letters_in_a_mail_s_encoding(name, encoding):
    text = mailed(TEXT.replace("\nmoves", f"\nnote name {name}\nmoves"))
    assert parse_record(unpasted(text.encode(encoding))).notes["name"] == name


@pytest.mark.parametrize("text", [TEXT, rawvf("dig 0 0, dig 6 0")], ids=["record", "RAWVF"])
@pytest.mark.parametrize("how", ["quoted-printable", "base64", "attached"])
def test_a_mail_that_was_saved_whole_reads_like_its_game(tmp_path, text, how):
    mail = EmailMessage()
    mail["Subject"] = "My game"
    if how == "attached":
        mail.set_content("Here it is.")
        mail.add_attachment(text.encode(), "application", "octet-stream", filename="game")
    else:
        mail.set_content(mailed(text), cte=how)
        mail.add_alternative(f"<pre>\n{text}</pre>", subtype="html")
    (tmp_path / "mail.eml").write_bytes(bytes(mail))
    (tmp_path / "game").write_text(text)
    assert read_replay(tmp_path / "mail.eml").entries == read_replay(tmp_path / "game").entries


@pytest.mark.parametrize(
    ("piece", "times"),
    [(";", 4000), (";\r\n ", 2000), ("\n--a\n", 1001), ("\nContent-Type: message/rfc822\n", 21)],
)
def test_a_mail_past_the_limits_is_not_taken_apart(piece, times):
    start = "To: Ann\nContent-Type: multipart/mixed; boundary=a"
    assert list(mail_parts(f"{start}{piece}\n\n--a\n\nHi\n--a--".encode()))[-1] == b"Hi"
    assert not list(mail_parts(f"{start}{piece * times}\n\n--a\n\nHi\n--a--".encode()))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (mailed(TEXT + TEXT.replace("seed ", "seed 1")), "begins a second record"),
        (mailed(TEXT.replace("\nmoves\n", "\nmoves\nsee this\n")), "line 1. is damaged"),
        (mailed(f"{TEXT}9999998 step 1 1\n9999999 step 1 2\n"), "does not end in a semicolon"),
        ("Hi Ann,\nI forgot the file.\n", "not an xtmines record"),
    ],
    ids=["two", "words inside", "lost semicolons", "none"],
)
def test_damage_inside_it_is_still_named(text, why):
    with pytest.raises(Problem, match=why):
        parse_record(unpasted(text.encode()))


def test_a_damaged_mail_is_read_or_gets_one_harmless_line():
    rng, refused = random.Random(3), 0
    for _ in range(300):
        try:
            parse_record(unpasted(damaged(mailed(wrapped(TEXT)).encode(), rng)))
        except Problem as problem:
            assert str(problem).isprintable()
            refused += 1
    assert 0 < refused < 300
