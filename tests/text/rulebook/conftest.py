import pytest

from tiletum.formats.pack import base_pack
from tiletum.text.rulebook import Rulebook


@pytest.fixture(scope="session")
def book():
    return Rulebook(base_pack())
