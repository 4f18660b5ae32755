"""Sent into the page with the frozen games and the catalogues, which it goes through there."""

from importlib import import_module

from tests.released import frozen
from tests.released.observing import final_state, resumed
from xtmines.core.record import parse_record


def final_states(name):
    records = (parse_record(case["record"].encode()) for case in frozen.cases(name))
    return [final_state(resumed(record).game) for record in records]


def catalogue(module):
    return list(import_module(module).lines(dealer=1))
