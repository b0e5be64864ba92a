import pytest

from tiletum.formats.pack import standard_pack
from tiletum.rulebook import Rulebook


@pytest.fixture(scope="session")
def book():
    return Rulebook(standard_pack())
