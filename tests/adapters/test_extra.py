import importlib
import sys

import pytest

import tiletum


@pytest.mark.parametrize(
    ("adapter", "library"),
    [("pettingzoo", "pettingzoo"), ("gymnasium", "gymnasium"), ("openspiel", "pyspiel")],
)
def test_a_missing_library_says_how_to_install_it(adapter, library, monkeypatch):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"tiletum.adapters.{adapter}", raising=False)
    with pytest.raises(ImportError, match=rf"needs {library}, from the rl extra.*pip install"):
        importlib.import_module(f"tiletum.adapters.{adapter}")


def test_an_adapter_loads_on_first_use(monkeypatch):
    monkeypatch.delitem(vars(tiletum.adapters), "pettingzoo", raising=False)
    assert tiletum.adapters.pettingzoo.env().possible_agents == [f"player_{seat}" for seat in range(4)]
