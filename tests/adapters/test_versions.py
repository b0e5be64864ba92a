"""Trained models depend on every entry and action. To change one, add a version, and a sample of it."""

import json
from pathlib import Path

import pytest

from tests.support import needs
from tests.support.files import SMALL_PACK, SMALL_PACK_2

SAMPLES = Path(__file__).with_name("samples")
PACKS = {"v0-base": None, "v0-own-pack": str(SMALL_PACK), "v1-own-pack": str(SMALL_PACK_2)}


@pytest.mark.parametrize("sample", PACKS)
def test_a_version_gives_what_it_gave_when_it_was_released(sample):
    needs.library("pyspiel")
    from tests.adapters.digests import digests

    assert digests(PACKS[sample]) == json.loads((SAMPLES / f"{sample}.json").read_bytes())
