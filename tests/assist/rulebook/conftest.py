import pytest

from tiletum.assist.rulebook import Rulebook
from tiletum.formats.pack import standard_pack


@pytest.fixture(scope="session")
def book():
    return Rulebook(standard_pack())
