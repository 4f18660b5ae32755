import pytest

from tests.store.backup.computers import Computer


@pytest.fixture
def laptop(tmp_path, remembered_deals):
    return Computer(tmp_path / "laptop")


@pytest.fixture
def phone(tmp_path):
    return Computer(tmp_path / "phone")
