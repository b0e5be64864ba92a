"""Which tests run, in how many processes, and on which databases.

A bare `pytest` runs the quick tests on every core, and `-m long` runs the others.
Naming a folder, a file or a test runs all of it, in one process unless `-n` asks for more.
"""

import os

import pytest

from tests.support.postgres import Postgres
from tiletum.workers import cores

LONG = {"browser", "postgres", "training", "install", "fuzz", "slow"}
MARKED_FOLDERS = {"browser", "training", "install"}


def names_tests(config):
    return config.args_source is pytest.Config.ArgsSource.ARGS


def pytest_xdist_auto_num_workers(config):
    return 0 if names_tests(config) else cores()


def pytest_configure(config):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process that a test starts compiles the source
    os.environ["LANGUAGE"] = "en"  # whatever the machine's own
    if not config.option.markexpr and not names_tests(config):
        config.option.markexpr = "not long"


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in MARKED_FOLDERS:
            item.add_marker(item.path.parent.name)
        if "postgres" in item.fixturenames:
            item.add_marker("postgres")
        marks = {mark.name for mark in item.iter_markers()}
        if marks & LONG and "quick" not in marks:
            item.add_marker("long")


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def db(request, tmp_path):
    """The address of an empty database, of each kind in turn."""
    if request.param == "sqlite":
        return str(tmp_path / "tiletum.db")
    return request.getfixturevalue("postgres").new_database()
