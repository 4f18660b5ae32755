import codecs
import random
import re
from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.store.playing import disk_full_at, mangled
from xtmines.core.errors import Problem
from xtmines.core.text import plain
from xtmines.store.preferences.keys import DEFAULT_BINDINGS
from xtmines.store.preferences.settings import DESCRIPTIONS, Settings, parse_settings
from xtmines.store.preferences.settings_file import (
    LARGEST_SETTINGS,
    create_settings_file,
    read_settings,
    settings_path,
    write_changes,
)

ROOT = Path(__file__).parents[2]
SAMPLE = (ROOT / "tests" / "samples" / "settings-1.toml").read_text(encoding="utf-8")
OF_THE_SAMPLE = (
    Settings("Zoë", theme="contrast", volume=35, reduced_motion=True, walked_counts=False)
    .bound("up", ("up", "w"))
    .bound("hint", ("g", "f5"))
    .bound("grenade", ("z",))
    .bound("quit", ())
)


def write(content):
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_bytes(content if isinstance(content, bytes) else content.encode())


def written():
    return settings_path().read_bytes().decode()


def change(**changes):
    old = read_settings()[0]
    write_changes(old, replace(old, **changes))


def bind(action, *keys):
    change(keys=read_settings()[0].bound(action, keys).keys)


def test_no_file_and_a_new_file_both_give_the_defaults():
    assert read_settings() == (Settings(), [])
    create_settings_file()
    assert read_settings() == (Settings(), [])
    assert all(f"# {why}\n{name} = " in written() for name, why in DESCRIPTIONS.items())


def test_every_setting_is_in_the_file_and_in_the_manual():
    assert [field.name for field in fields(Settings)] == [*DESCRIPTIONS, "keys"]
    manual = (ROOT / "docs/guide/settings.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| `(\w+)` \| `(.+?)` \|", manual)
    assert [name for name, _ in rows] == list(DESCRIPTIONS)
    assert parse_settings("\n".join(map(" = ".join, rows))) == (Settings(), [])
    assert parse_settings(manual.partition("```toml")[2].partition("```")[0])[1] == []


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE,
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.replace("\n", "  \n\n\t"),
        SAMPLE.strip(),
        SAMPLE.upper().replace("ZOË", "Zoë"),
        SAMPLE.replace("35", "35.0").replace("contrast", "High contrast").replace('["z"]', '"z"'),
        re.sub(r"= (\w+)", r'= "\1"', SAMPLE),
        SAMPLE.replace("contrast", "\uff43ontrast").replace("35", '"35%"'),
        SAMPLE.replace(" = ", "\u00a0=\u00a0"),
        SAMPLE.replace('"Zoë"', "“Zoë”"),
        codecs.BOM_UTF8 + SAMPLE.encode(),
        SAMPLE.encode("utf-16"),
        f"# {'long ' * 200}\n{SAMPLE}",
    ],
    ids=lambda _: "",
)
def test_the_sample_reads_and_changes_alike_however_it_was_saved(content):
    write(content)
    settings, (complaint,) = read_settings()
    assert settings == OF_THE_SAMPLE
    assert "no key is left for debrief, race;" in complaint
    change(volume=5)
    bind("up", "e")
    assert read_settings()[0] == replace(OF_THE_SAMPLE, volume=5).bound("up", ("e",))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_change_touches_only_its_own_value(line_end):
    text = SAMPLE.replace("mute = false", "Mute=false\nmy_own = 3").replace("\n", line_end)
    write(text)
    change(volume=80, mute=True)
    bind("up", "w")
    expected = text.replace("35", "80").replace("Mute=false", "Mute=true")
    assert written() == expected.replace('["up", "w"]', '["w"]')


def test_an_edit_made_while_the_game_runs_survives():
    write(SAMPLE)
    running = read_settings()[0]
    write(SAMPLE.replace("35", "10").replace('["z"]', '["v"]'))
    write_changes(running, replace(running, mute=True).bound("hint", ("f6",)))
    now = read_settings()[0]
    assert (now.volume, now.mute, now.keys["grenade"]) == (10, True, ("v",))


@pytest.mark.parametrize(
    "text",
    ["", "[keys]\nup = 'w'", "keys.up = 'w'\nmute = true", "keys = {up = 'w'}", "[other]\na = 1"],
)
def test_a_missing_line_is_added_in_the_right_place(text):
    write(text)
    before = read_settings()[0]
    change(volume=5)
    bind("hint", "z")
    assert read_settings()[0] == replace(before, volume=5).bound("hint", ("z",))


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("volume = 101", "volume must be a whole number, 0 to 100, not '101'; 70 is used"),
        ("volume = 0.5", "not '0.5'"),
        ("volume = nan", "not 'nan'"),
        ("volume = true", "not 'true'"),
        ('volume = "loud"', "not 'loud'"),
        ('theme = "pink"', "theme must be one of default, contrast, 1992, not 'pink'"),
        ("mute = 2", "mute must be true or false"),
        ("fullscreen = yes", "there is no setting 'fullscreen'; did you mean full_screen?"),
        ("[general]\nmute = yes", "settings need no heading"),
        ("[keys]\nmute = yes", "mute is a setting, and its line belongs above [keys]"),
        ("name = [1]", "name must be UTF-8 text"),
        ("volme = 5", "there is no setting 'volme'"),
        ('hint = "z"', "belongs under [keys]"),
        ("keys = 3", "keys must be a table"),
        ("[keys]\nvolume = 5", "belongs above [keys]"),
        ("[keys]\njump = 'z'", "there is no action 'jump'"),
        ("[keys]\nhint = ['z', 'ctrl+h']", "'ctrl+h' is not a key; hint keeps its default"),
    ],
)
def test_a_wrong_value_is_named_falls_back_and_stays_in_the_file(line, named):
    text = f"full_screen = true\n{line}\n"
    write(text)
    settings, [complaint] = read_settings()
    assert settings == Settings(full_screen=True)
    assert named in complaint
    assert str(settings_path()) in complaint
    create_settings_file()
    change(full_screen=False)
    assert written() == text.replace("true", "false", 1).replace("= yes", '= "yes"')


def test_other_programs_ways_of_writing_settings_read():
    text = "; mine\n// all mine\nname = ‘Ann’\nmute = 1\nvolume = 50 %\n[keys]\nup = 8, up"
    assert parse_settings(text) == (
        Settings("Ann", volume=50, mute=True).bound("up", ("8", "up")),
        [],
    )


@pytest.mark.parametrize(
    "text",
    ["Mute = yes\nmute = no\n", "[keys]\nHint = ['f5']\nhint = ['f6']\n", "[Keys]\n[keys]\n"],
)
def test_a_name_that_is_repeated_in_another_case_is_named(text):
    write(text)
    [complaint] = read_settings()[1]
    assert complaint.endswith("and the last counts")


def test_a_repeated_line_is_quoted_as_it_was_typed_and_bars_writing():
    write("mute = yes\nmute = No\n")
    settings, [complaint] = read_settings()
    assert settings.mute
    assert complaint.endswith("line 2 repeats a name, and the first counts: 'mute = No'")
    with pytest.raises(Problem, match=r"lasts only until you quit.*line 2"):
        change(volume=5)


@pytest.mark.parametrize(
    "line",
    [
        "theme: contrast",
        'name = "unclosed',
        "mute",
        "[keys",
        "a = [1,",
        "a" + ".a" * 30_000 + " = 1",
        "mute = 0x" + "f" * 9000,
        "a = " + "[" * 390,
    ],
    ids=lambda line: line[:16],
)
def test_a_line_that_is_not_toml_costs_no_other_and_bars_writing(line):
    text = f"volume = 5\n{line}\nfull_screen = true\n"
    write(text)
    settings, [complaint] = read_settings()
    assert settings == Settings(volume=5, full_screen=True)
    assert "line 2 cannot be read" in complaint
    with pytest.raises(Problem, match=r"lasts only until you quit.*line 2"):
        change(mute=True)
    assert written() == text


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b"version = 2\nvolume = 5\n", "version '2' is not known"),
        ('name = "Zoë"\n'.encode("latin-1"), "name must be UTF-8"),
        (b"prose\n" * 50, "the defaults are used"),
        (b"#" * (LARGEST_SETTINGS + 1), "larger than the limit of 64 KiB"),
    ],
    ids=["newer", "latin-1", "no toml", "too large"],
)
def test_a_file_that_is_not_understood_is_never_written(content, named):
    write(content)
    assert named in read_settings()[1][0]
    with suppress(Problem):
        create_settings_file()
    with pytest.raises(Problem, match="lasts only until you quit"):
        change(mute=True)
    assert settings_path().read_bytes() == content


def test_a_change_never_pushes_the_file_past_the_limit():
    write("#" * (LARGEST_SETTINGS - 1) + "\n")
    with pytest.raises(Problem, match="would pass the limit"):
        change(mute=True)
    assert read_settings() == (Settings(), [])


def test_a_full_disk_leaves_the_file_whole():
    write(SAMPLE)
    with disk_full_at(20), pytest.raises(Problem, match="cannot write"):
        change(mute=True)
    assert written() == SAMPLE


def test_a_read_only_file_is_respected():
    write(SAMPLE)
    settings_path().chmod(0o444)
    with pytest.raises(Problem, match="read-only"):
        change(mute=True)
    assert written() == SAMPLE


def test_a_linked_file_stays_linked(tmp_path):
    (tmp_path / "dotfile").write_text("volume = 5\n")
    settings_path().parent.mkdir(parents=True)
    settings_path().symlink_to(tmp_path / "dotfile")
    change(volume=6)
    assert (tmp_path / "dotfile").read_text() == "volume = 6\n"


def test_a_key_given_by_hand_beats_a_line_left_at_its_default():
    settings, complaints = parse_settings("[keys]\nup = 'g'\ngrenade = ['g']")
    assert (settings.action_of("g"), settings.keys["grenade"]) == ("up", ())
    assert complaints == [
        "no key is left for grenade; give it another under [keys], or [] for none"
    ]


def test_actions_that_lose_their_last_key_are_named_unless_the_file_asks_for_none():
    wasd = "[keys]\nup = w\nleft = a\ndown = s\nright = d\n"
    (complaint,) = parse_settings(wasd)[1]
    assert complaint.startswith("no key is left for go_here, automark, sanity, debrief; give each")
    assert parse_settings(f"{wasd}go_here = []\nautomark = 1\nsanity = 2\ndebrief = []")[1] == []


def test_a_key_given_twice_is_named_and_does_not_come_back_to_the_loser():
    write("[keys]\nup = 'z'\nhint = 'z'\n")
    assert "'z' is given to up and hint; hint has it" in read_settings()[1][0]
    bind("hint", "v")
    losers = Settings().bound("up", ()).bound("race", ())  # The key is the default for a race.
    assert read_settings() == (losers.bound("hint", ("v",)), [])


def test_of_two_spellings_the_one_that_counts_is_changed():
    write("Volume = 1\nvolume = 2\n")
    change(volume=3)
    assert written() == "Volume = 1\nvolume = 3\n"


BINDINGS = st.tuples(
    st.sampled_from(list(DEFAULT_BINDINGS)[::5]),
    st.lists(st.sampled_from(["g", "k", "up", "f", '"', "\\", "#", "escape"]), max_size=3),
)


@given(st.text(max_size=40) | st.just("“a”\u00a0= True"), st.lists(BINDINGS, max_size=3))
def test_what_the_screen_sets_is_what_the_next_start_reads(name, bindings):
    write(SAMPLE)
    name = plain(name, 32)
    expected = replace(OF_THE_SAMPLE, name=name)
    change(name=name)
    for action, keys in bindings:
        bind(action, *keys)
        expected = expected.bound(action, tuple(keys))
    settings, complaints = read_settings()
    assert settings == expected
    assert all("no key is left for" in complaint for complaint in complaints)


def test_a_mangled_file_is_read_and_then_changed_rightly_or_not_at_all():
    dice, outcomes = random.Random(5), set()
    for _ in range(400):
        data = mangled(SAMPLE.encode(), dice)
        write(data)
        before = read_settings()[0]
        wanted = replace(before, volume=1).bound("pause", ("z",))
        try:
            write_changes(before, wanted)
        except Problem:
            outcomes.add("refused")
            assert settings_path().read_bytes() == data
        else:
            outcomes.add("changed")
            assert read_settings()[0] == wanted
    assert outcomes == {"refused", "changed"}


def test_a_long_run_of_spaces_is_passed_in_one_go():
    # Searched anew from each space, a run of this length would take hours.
    assert parse_settings(f"volume ={' ' * 2_000_000}5")[1] == [
        "line 1 cannot be read: 'volume =" + " " * 32 + "' (write a setting as "
        'name = "Ann", mute = true or volume = 50)'
    ]


def test_values_read_without_their_quotes():
    typed = "name = Ann O'Neil  # me\nmute = yes\ndim_finished = Off\ntheme = contrast\n"
    settings, complaints = parse_settings(f"{typed}[keys]\ngrenade = [g, insert]\nquit = f10\n")
    assert complaints == []
    assert (settings.name, settings.mute, settings.dim_finished) == ("Ann O'Neil", True, False)
    assert (settings.theme, settings.keys["grenade"]) == ("contrast", ("g", "insert"))
    assert settings.keys["quit"] == ("f10",)


def test_a_file_with_bare_values_can_be_changed():
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text("name = Ann  # me\nmute = yes\n")
    old, _ = read_settings()
    write_changes(old, replace(old, volume=5))
    assert settings_path().read_text() == 'name = "Ann"  # me\nmute = "yes"\nvolume = 5\n'
    assert read_settings() == (Settings(name="Ann", mute=True, volume=5), [])


def test_a_line_that_cannot_be_read_is_told_how_to_be_written():
    [complaint] = parse_settings("mute: yes\n")[1]
    assert "'mute: yes'" in complaint
    assert "mute = true" in complaint
