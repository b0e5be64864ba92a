import dataclasses
import pickle

import numpy as np
import pytest

from tiletum.bots.network import NetworkError, read_network
from tiletum.bots.trained import SHIPPED, fingerprint, network_for, own_weights
from tiletum.formats.pack import base_pack, built_in_text, read_pack, standard_pack


def test_the_shipped_weights_are_small_and_fit_the_base_pack():
    assert SHIPPED.stat().st_size < 2_000_000
    assert read_network(SHIPPED).fingerprint == fingerprint(base_pack())
    assert network_for(standard_pack()) is network_for(base_pack())


def test_renaming_or_moving_a_town_keeps_the_training():
    text = built_in_text("base").replace('"London"', '"Londres"').replace("[13, 7]", "[12, 8]")
    assert read_pack(text) != base_pack()
    assert network_for(read_pack(text)) is not None


def test_changing_a_figure_loses_it_until_there_are_weights_for_that_pack(tmp_path, monkeypatch):
    monkeypatch.setenv("TILETUM_WEIGHTS", str(tmp_path))
    pack = read_pack(built_in_text("base").replace("warehouse = 4", "warehouse = 5"))
    assert network_for(pack) is None
    own = dataclasses.replace(read_network(SHIPPED), fingerprint=fingerprint(pack))
    own_weights(pack).write_bytes(own.to_bytes())
    assert np.array_equal(network_for(pack).first, own.first)


@pytest.mark.parametrize(
    "content",
    [
        lambda good: b"",
        lambda good: good.to_bytes()[:5000],
        lambda good: pickle.dumps(good),
        lambda good: dataclasses.replace(good, first=good.first[1:]).to_bytes(),
        lambda good: dataclasses.replace(good, last=good.last * np.nan).to_bytes(),
    ],
    ids=["empty", "truncated", "a pickle", "wrong shape", "not numbers"],
)
def test_a_bad_file_of_weights_is_named(content, tmp_path):
    path = tmp_path / "bad.npz"
    path.write_bytes(content(read_network(SHIPPED)))
    with pytest.raises(NetworkError, match=r"bad\.npz"):
        read_network(path)
