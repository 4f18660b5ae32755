from pathlib import Path

from tests.logic import catalogue
from xtmines.logic.orders import DEALER_VERSION


def test_every_seed_keeps_its_field():
    sample = Path(__file__).parent.parent / "samples" / f"seeds-{DEALER_VERSION}.txt"
    assert list(catalogue.lines()) == sample.read_text().splitlines()
