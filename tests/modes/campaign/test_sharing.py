"""Passing results on and taking them in, by command."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.app.running import complaint, run, spawn
from tests.modes.campaign.results import (
    MONDAY,
    SITE,
    SUNDAY,
    TUESDAY,
    begun,
    crossed,
    human,
    result_from,
)
from tests.store.backup.computers import Computer
from tests.store.playing import contents, cross, finished, play, step_on_a_bomb
from xtmines.core.errors import Problem
from xtmines.core.match import start
from xtmines.core.moves import Move
from xtmines.formats.parcels import MOST_PARCELS, find_parcels
from xtmines.modes.campaign.files import daily, friends
from xtmines.modes.campaign.files.friend_runs import friend_record
from xtmines.modes.campaign.files.missions import read_log
from xtmines.modes.campaign.files.tables import MISSION
from xtmines.modes.campaign.packing import times
from xtmines.modes.campaign.packing.result import Sender, pack_result, read_heading
from xtmines.modes.campaign.packing.run import run_of
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import mission_setup
from xtmines.modes.campaign.sharing.receiving import take_in
from xtmines.modes.campaign.sharing.sending import share, share_day
from xtmines.modes.campaign.sharing.words import strip
from xtmines.store.disk.folders import data_folder, login, score_folder
from xtmines.store.preferences.settings import Settings, parse_settings
from xtmines.store.preferences.settings_file import write_changes
from xtmines.store.records.replays import delete_replays, kept_games
from xtmines.store.scores.results import finish

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture(autouse=True)
def on_monday(set_day, remembered_deals):
    set_day(MONDAY)


def add(text):
    return run("scores", "--add", "-", stdin=text.encode())


def table():
    return json.loads(run("scores", "--mission", "--json").out)


def names():
    return [row.name for row in friends.friend_rows()]


def played_here(match, name="Ann"):
    finish(match, name, score_folder())
    return kept_games()[0].path


def sent_by(computer, match, name):
    with computer.used():
        return run("replay", played_here(match, name), "--share")


def signed(key, name, day=MONDAY, pace=300):
    run = run_of(crossed(day, pace).record)
    return str(pack_result(Sender(key * 10, name), run, times.FINE))


def test_a_result_tells_its_figures_and_a_friend_takes_them_from_the_moves(tmp_path):
    match = crossed(pace=2000, name="Zoë")
    (tmp_path / "game.xtm").write_text(str(match.record), encoding="utf-8")
    with spawn("replay", tmp_path / "game.xtm", "--share") as command:
        text, score = command.communicate()[0].decode(), match.game.score
    day, figures, story, how, code = text.splitlines()
    assert day == f"xtmines, Monday {MONDAY}: Meadow" and story == "🟩" * 10 + "🏁"
    assert figures.startswith("🥇 Gold medal in 1:") and figures.endswith(f", {score} points")
    assert "ask me for the game" in how and code.isalnum() and "http" not in text
    status, out, _ = add(text.replace(f"{score} points", "9999 points"))
    assert (
        status == 0
        and out.startswith("Zo")
        and "today's mission in 1:" in out
        and f"{score} points" in out
    )
    (row,) = table()
    assert (row["name"], row["score"], row["friend"]) == ("Zoë", score, True)
    assert row["milliseconds"] == match.game.level.milliseconds
    assert not score_folder().path.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding):
    text = f"Voilà:\r\n{result_from('Sam')}\r\n{result_from('Kim', pace=400)}"
    (tmp_path / "chat.txt").write_bytes(text.encode(encoding, "replace"))
    assert run("scores", "--add", tmp_path / "chat.txt").out.count("crossed") == 2


def test_the_setting_names_the_site():
    write_changes(Settings(), Settings(site=SITE))
    assert f"\nBeat it: {SITE}#xtm1" in run("replay", played_here(crossed()), "--share").out


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        (" example.org/mines/#ABCD ", SITE),
        ("http://localhost:8000", "http://localhost:8000"),
        ("https://example.org/my games (new)/", "https://example.org/my%20games%20%28new%29/"),
        *((wrong, "") for wrong in ("mines", "file:///tmp", "https://", SITE + "x" * 200)),
    ],
)
def test_a_sites_address_is_read_as_people_type_it(typed, site):
    settings, complaints = parse_settings(f'site = "{typed}"')
    assert (settings.site, len(complaints)) == (site, not site)


def test_the_strip_tells_deaths_hints_and_waits_by_time_alone():
    match = begun()
    step_on_a_bomb(match)
    play(match, "hint", after=50_000)
    play(match, "resign", after=40_000)
    assert strip(run_of(match.record)) == "💥⬜⬜⬜⬜💡⬜⬜⬜⬜✋"


def test_attempts_that_were_lost_or_given_up_are_passed_on_too():
    gave_up, timed_out, died = (begun(name=name) for name in ("Al", "Bo", "Cy"))
    gave_up.play(Move("resign"))
    play(timed_out, "step", min(timed_out.game.field.ticks))
    timed_out.advance(10**7)
    while not died.game.ending:
        step_on_a_bomb(died)
    texts = [share(match.record, SITE).text for match in (gave_up, timed_out, died)]
    for text, words in zip(texts, ("Gave up", "Out of time", "Out of lives"), strict=True):
        assert f"{words} after" in text and "0 points" in text
    assert add("\n".join(texts)).out.count("did not get across") == 3
    assert [(row.score, row.deaths) for row in friends.friend_rows()] == [(0, 0), (0, 0), (0, 3)]


def test_only_the_ended_attempt_at_a_days_own_field_is_shared(tmp_path):
    other_field = crossed(TUESDAY).record.deals[0]
    records = {
        "only a daily mission": finished().record,
        "practice": cross(start(Campaign, mission_setup(MONDAY, practice=True))).record,
        "not ended": begun().record,
        "its field is not": cross(start(Campaign, mission_setup(MONDAY), other_field)).record,
        "its seed is not": cross(start(Campaign, replace(mission_setup(MONDAY), seed=1))).record,
    }
    for why, record in records.items():
        (tmp_path / "game.xtm").write_text(str(record))
        assert why in complaint("replay", tmp_path / "game.xtm", "--share")
    played_here(crossed())
    second = crossed(pace=50)
    played_here(second)
    with pytest.raises(Problem, match="second attempt"):
        share(second.record, SITE)


def test_no_login_is_sent_even_as_the_name_that_the_game_offered(tmp_path):
    computer = Computer(tmp_path)
    _, text, errors = sent_by(computer, crossed(), login())
    (parcel,) = find_parcels(text).whole
    assert read_heading(parcel)[1].name == "" and "no name" in errors
    assert add(text).out.startswith("Friend crossed")
    with computer.used():
        write_changes(Settings(), Settings(name="Ann"))
        text = run("replay", kept_games()[0].path, "--share").out
    assert add(text).out.startswith("Ann crossed") and names() == ["Ann"]


def test_the_same_result_counts_once_and_only_a_senders_first_of_a_day():
    add(signed("a", "Sam"))
    before = friends.friend_rows()
    assert "had it already" in add(signed("a", "Sam")).out
    assert "had it already" in add(signed("b", "Sam")).out
    assert "only the first counts" in add(signed("a", "Sam", pace=100)).out
    assert "only the first counts" in add(signed("a", "Not Sam", pace=100)).out
    assert friends.friend_rows() == before


def test_namesakes_and_the_nameless_are_told_apart_and_a_new_name_is_the_same_friend():
    for pace, (key, name) in enumerate(zip("abcd", ("Sam", "sam", "", ""), strict=True), 300):
        add(signed(key, name, pace=pace))
    assert names() == ["Sam", "sam 2", "Friend", "Friend 2"]
    add(signed("c", "Kim", SUNDAY) + signed("a", "", SUNDAY))
    assert names() == ["Sam", "sam 2", "Kim", "Friend", "Kim", "Sam"]


def test_two_players_of_one_name_are_two_friends(tmp_path):
    for pace in (300, 400):
        add(sent_by(Computer(tmp_path / str(pace)), crossed(pace=pace), "Sam").out)
    assert names() == ["Sam", "Sam 2"]


def test_ones_own_result_is_no_friend_wherever_it_was_shared(tmp_path):
    path = played_here(crossed())
    texts = run("replay", path, "--share").out, Computer(tmp_path).run("replay", path, "--share")
    assert texts[0] != texts[1]
    assert all("your own result" in add(text).out for text in texts) and not names()


def test_a_result_outlasts_its_replay_in_the_players_own_table():
    text = run("replay", played_here(crossed()), "--share").out
    delete_replays(kept_games())
    assert share_day(read_log().results[MONDAY], "", "Ann").text.split()[-1] == text.split()[-1]


def test_a_name_stays_text():
    out = add(signed("a", "\x1b[2J<b>\u202e{x}\n%s\0")).out + run("scores", "--friends").out
    out += run("scores", "--mission").out
    assert names() == ["[2J<b>{x} %s"] and out.replace("\n", "").isprintable()


def test_nothing_of_the_route_shows_until_the_players_own_attempt_is_over(set_day):
    add(share(human(), SITE).text)
    (row,) = friends.friend_rows()
    assert not any(table()[0][key] for key in ("steps", "deaths", "guesses", "pauses"))
    assert kept_games() == []
    for stored in data_folder().glob("friends*.json*"):
        complaint("replay", stored, "--json")
    match = begun()
    daily.note_attempt(MONDAY, match.id, MISSION)
    for day in (MONDAY, TUESDAY):
        set_day(day)
        assert daily.is_sealed(MONDAY, MISSION) and not daily.is_sealed(SUNDAY, MISSION)
        with pytest.raises(Problem, match="would give away"):
            friend_record(row)
    played_here(cross(match))
    assert not daily.is_sealed(MONDAY, MISSION)
    assert run_of(friend_record(row)).milliseconds == row.milliseconds


def test_a_result_waits_for_its_day_and_spends_nothing(set_day):
    out = add(result_from("Sam", TUESDAY)).out
    assert (
        out == f"Sam has played the mission of Tuesday {TUESDAY}. The result waits for that day.\n"
    )
    assert not names() and not daily.has_attempted(TUESDAY, MISSION)
    set_day(TUESDAY)
    assert [row["name"] for row in table()] == ["Sam"]


def test_what_is_wrong_gets_one_line_and_leaves_nothing(tmp_path):
    text, many = result_from("Sam"), range(MOST_PARCELS + 1)
    run_ = run_of(crossed().record)
    texts = {
        "cut short": text[:-20],
        "cut or altered": text[:-20] + text[-20:].swapcase(),
        "no result in that": "Good morning",
        "limit of 100,000 characters": text + " " * 100_000,
        "limit of 400 KiB": "x" * 10**7,
        "limit of 100 results": " ".join(
            str(pack_result(Sender(f"{n:010}", ""), run_, times.EVEN)) for n in many
        ),
    }
    for why, wrong in texts.items():
        status, out, errors = add(wrong)
        assert (status, out, errors.count("\n")) == (2, "", 1) and why in errors
    assert "cannot read" in complaint("scores", "--add", tmp_path / "missing")
    assert "cannot go with" in complaint("scores", "--add", "-", "--json")
    assert not data_folder().exists()
    status, out, errors = add(f"{result_from('Kim', pace=400)}\n{text[:-20]}")
    assert (status, names()) == (2, ["Kim"]) and "Kim crossed" in out and "cut" in errors


def test_friends_are_renamed_and_removed():
    add(signed("a", "Sam") + signed("b", "Kim", pace=400) + signed("a", "Sam", SUNDAY))
    assert run("scores", "--rename-friend", "sam", "Uncle").out == "Sam is called Uncle here.\n"
    add(signed("a", "Samuel", TUESDAY))
    assert names() == ["Uncle", "Kim", "Uncle"]
    assert run("scores", "--friends").out.split()[4:] == [
        *("Kim", "1", MONDAY, "b" * 10),
        *("Uncle", "3", TUESDAY, "a" * 10),
    ]
    assert "another friend is called" in complaint("scores", "--rename-friend", "Kim", "UNCLE")
    assert "no friend called 'Sam'" in complaint("scores", "--remove-friend", "Sam")
    assert "called Samuel" in run("scores", "--rename-friend", "a" * 10, "").out
    assert "result of" in run("scores", "--remove", friends.row_id("a" * 10, SUNDAY)).out
    assert run("scores", "--remove-friend", "Samuel").out == "Removed Samuel, with 2 results.\n"
    assert names() == ["Kim"]
    traces = [path.name for path, data in contents(data_folder()).items() if b"a" * 10 in data]
    assert traces == ["friends-removed.jsonl"]


@pytest.mark.parametrize("its_id", ["no-such", "a-1", "ab-2026-99-99", f"{'a' * 10}-{MONDAY}"])
def test_removing_an_id_that_nothing_has_is_refused_in_a_line(its_id):
    assert its_id in complaint("scores", "--remove", its_id)


def test_a_friend_who_takes_anothers_name_gets_the_number():
    add(signed("a", "Kim", SUNDAY) + signed("b", "Sam", SUNDAY, 400) + signed("a", "Sam"))
    assert names() == ["Sam 2", "Sam", "Sam 2"]


def test_an_older_result_brings_back_no_older_name():
    add(signed("a", "Samuel") + signed("a", "Sam", SUNDAY))
    assert names() == ["Samuel", "Samuel"]


def test_what_was_removed_comes_back_by_a_paste_but_not_by_a_restore(tmp_path):
    laptop, phone = Computer(tmp_path / "laptop"), Computer(tmp_path / "phone")
    with laptop.used():
        add(signed("a", "Sam") + signed("b", "Kim", pace=400) + signed("b", "Kim", SUNDAY))
    phone.take(laptop)
    laptop.run("scores", "--remove-friend", "Sam")
    laptop.run("scores", "--remove", friends.row_id("b" * 10, SUNDAY))
    laptop.take(phone)
    with laptop.used():
        assert names() == ["Kim"] and list(friends.read_people().friends) == ["b" * 10]
        add(signed("a", "Sam"))
        assert names() == ["Kim", "Sam"]


def test_backups_that_cross_still_make_one_sender(tmp_path):
    laptop, phone = pair = Computer(tmp_path / "laptop"), Computer(tmp_path / "phone")

    def key_of(computer):
        with computer.used():
            return friends.own_key(5)

    assert key_of(laptop) != key_of(phone)
    for _ in range(2):
        for computer, backup in zip(pair, (phone.back_up(), laptop.back_up()), strict=True):
            computer.run("restore", backup)
    assert key_of(laptop) == key_of(phone)


@pytest.mark.parametrize("here", ["watched", "begun", "lost"])
def test_a_mission_played_out_elsewhere_is_the_days_attempt_on_both_computers(tmp_path, here):
    laptop, phone = Computer(tmp_path / "laptop"), Computer(tmp_path / "phone")
    match = crossed()
    text = sent_by(phone, match, "Ann").out
    with laptop.used():
        played_here(crossed(SUNDAY))
        if here == "watched":
            daily.forgo(MONDAY)
        else:
            daily.note_attempt(MONDAY, "begunhere" if here == "begun" else match.id, MISSION)
        if here == "lost":
            daily.give_up(MONDAY, MISSION)
    before = laptop.back_up()
    laptop.take(phone)
    phone.run("restore", before)
    for computer in (laptop, phone):
        with computer.used():
            assert not daily.is_taken(MONDAY, match.id, MISSION)
            assert share_day(read_log().results[MONDAY], "", "").text.split()[-1] in text.split()


def test_damage_hides_no_other_result_and_a_damaged_list_is_never_overwritten():
    add(signed("a", "Sam"))
    path = friends.rows_journal().path
    newer = path.read_bytes().replace(b'"version":1', b'"version":2').replace(b"aaaa", b"cccc")
    path.write_bytes(newer + path.read_bytes() + b'\xff\n{"version":1,"ro')
    add(signed("b", "Kim", pace=400))
    assert names() == ["Sam", "Kim"] == [row.name for row in friends.friend_rows(MONDAY, MONDAY)]
    (data_folder() / "friends.json").write_text("{")
    assert "friends.json: it is damaged" in add(signed("d", "Lee", pace=500)).err
    assert (data_folder() / "friends.json").read_text() == "{"
    assert run("replay", played_here(crossed()), "--share").status == 0


def test_a_restore_joins_friends_and_makes_two_computers_one_sender(tmp_path, set_day):
    laptop, phone = Computer(tmp_path / "laptop"), Computer(tmp_path / "phone")
    first = sent_by(laptop, crossed(SUNDAY), "Ann").out
    with laptop.used():
        add(signed("a", "Sam", SUNDAY) + signed("b", "Kim", SUNDAY, 400))
        friends.rename_friend("b" * 10, "Kimmy")
    with phone.used():
        friends.own_key(5)
        add(signed("a", "Sam", SUNDAY, 500) + first)
        kept = friends.friend_rows()[0]
    phone.take(laptop)
    files = phone.files()
    phone.take(laptop)
    assert phone.files() == files
    with phone.used():
        assert names() == ["Sam", "Kimmy"] and friends.friend_rows()[0] == kept
        assert friend_record(friends.friend_rows()[1]).notes["name"] == "Kimmy"
    add(first + sent_by(phone, crossed(), "Ann").out)
    assert names() == ["Ann", "Ann"]


def test_the_sample_results_of_version_1_give_their_figures_for_ever():
    text = (SAMPLES / "results-1.txt").read_text(encoding="utf-8")
    rows = [arrival.row for arrival in take_in(text).arrivals]
    assert [(r.name, r.day, r.score, r.milliseconds, r.steps, r.deaths, r.aids) for r in rows] == [
        ("Zoë", "2026-12-18", 1207, 179922, 166, 1, 3),
        ("Sam", "2026-12-19", 1240, 285463, 148, 1, 0),
        ("Friend", "2026-12-15", 0, 295500, 21, 1, 2),
        ("Friend 2", "2026-12-16", 0, 234300, 17, 3, 3),
        ("Friend 3", "2026-12-17", 0, 620000, 28, 2, 5),
    ]


def test_the_sample_files_of_version_1_open():
    shutil.copytree(SAMPLES / "friends-1", data_folder())
    first, second = friends.friend_rows()[:2]
    assert (first.name, second.name, friends.own_key(5)) == ("Zoë", "Uncle", "0123456789")
    assert run_of(friend_record(first)).milliseconds == first.milliseconds == 179922
