"""Packing small numbers into a large one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xtmines.core.errors import Problem
from xtmines.formats.entropy import Packer, Unpacker


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 2**40) | st.integers(0, 5))))
def test_what_is_packed_comes_back_and_leaves_nothing(numbers):
    packer = Packer()
    for context, value in numbers:
        packer.number(context, value)
        packer.even(context, 4)
    unpacker = Unpacker(packer.packed())
    found = [(unpacker.number(context), unpacker.even(4)) for context, _ in numbers]
    assert [pair[::-1] for pair in found] == numbers
    assert unpacker.is_empty


def test_what_is_always_the_same_takes_next_to_no_room_and_a_surprise_still_fits():
    packer, values = Packer(), [0] * 5000 + [9] + [0] * 10
    for value in values:
        packer.number("", value)
    assert packer.packed().bit_length() < 40
    unpacker = Unpacker(packer.packed())
    assert [unpacker.number("") for _ in values] == values


def test_a_number_without_end_is_refused():
    with pytest.raises(Problem, match="too large"):
        Unpacker(2**4000 - 1).number("")
