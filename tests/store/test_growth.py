"""Stored documents can grow within a version, and a newer version is left alone."""

from dataclasses import dataclass, field
from typing import ClassVar

import pytest

from xtmines.core.errors import Problem
from xtmines.store.disk.documents import TooNew, encode, parse


@dataclass
class Leaf:
    word: str
    size: int = 3


@dataclass
class Tree:
    VERSION: ClassVar[int] = 2
    leaves: list[Leaf] = field(default_factory=list)


def test_a_missing_key_takes_its_default_and_an_unknown_one_is_passed_over():
    assert parse(Tree, b'{"version":1,"leaves":[{"word":"a","new":[]}]}') == Tree([Leaf("a", 3)])


def test_a_document_is_one_line_of_ascii_under_its_own_version():
    tree = Tree([Leaf("é\x1b\n")])
    assert encode(tree) == b'{"version":2,"leaves":[{"word":"\\u00e9\\u001b\\n","size":3}]}\n'
    assert parse(Tree, encode(tree)) == tree
    with pytest.raises(TooNew, match="format version 3"):
        parse(Tree, b'{"version":3}')


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_document_that_an_editor_saved_reads_the_same(encoding):
    assert parse(Leaf, '{"version": 1, "word": "é"}\r\n'.encode(encoding)) == Leaf("é")


@pytest.mark.parametrize(
    "leaves", ["[{}]", "[[]]", "{}", "null", '[{"word":1}]', '[{"word":"a","size":-1}]']
)
def test_a_key_with_no_default_or_the_wrong_shape_is_damage(leaves):
    with pytest.raises(Problem, match="it is damaged"):
        parse(Tree, f'{{"version":1,"leaves":{leaves}}}'.encode())
