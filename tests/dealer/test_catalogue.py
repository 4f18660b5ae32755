from pathlib import Path

from tests.dealer import catalogue


def test_every_seed_of_dealer_1_keeps_its_field():
    sample = Path(__file__).parent.parent / "samples" / "seeds-1.txt"
    assert list(catalogue.lines(dealer=1)) == sample.read_text().splitlines()
