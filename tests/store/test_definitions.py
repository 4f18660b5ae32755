"""What the modes say of their tables and careers fits together."""

from dataclasses import fields

from msgspec.structs import replace

from tests.store.playing import enter, entries_file, entry, rewrite
from xtmines.store.scores.catalogue import SCORING, TABLES, all_tables
from xtmines.store.scores.tables import read_table
from xtmines.store.scores.verify import passed_over


def test_each_table_has_a_name_and_options_of_its_own():
    tables = [table for of_a_mode in TABLES.values() for table in of_a_mode]
    options = {frozenset(flag.option for flag in table.flags) for table in tables}
    assert len(tables) == len(all_tables()) == len(options)
    assert frozenset() in options


def test_no_two_modes_keep_a_total_under_one_key():
    sections = [section for scoring in SCORING.values() for section in scoring.careers]
    keys = [section.name for section in sections if section.name]
    keys += [
        field.name
        for section in sections
        for field in fields(section.kind)
        if not section.name and field.name != "counted"
    ]
    assert "tour" in keys and len(keys) == len(set(keys))


def test_an_entry_of_a_later_releases_table_is_passed_over_and_kept(folder):
    enter(folder, entry(5))
    path = entries_file(folder)
    rewrite(path, lambda line: replace(line, row=replace(line.row, table="later")))
    later = path.read_bytes()
    enter(folder, entry(3))
    assert [row.score for row in read_table(folder, "campaign")] == [3]
    assert list(passed_over(folder)) == [f"passed over 1 unreadable line of {path}"]
    assert path.read_bytes().startswith(later)
