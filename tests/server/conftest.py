from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from tiletum.server.app import create_app
from tiletum.server.settings import Settings


@pytest.fixture
def start_app(tmp_path):
    """Starts the application in this process with the given settings. All share one SQLite file."""
    with ExitStack() as running:

        def start(**settings):
            app = create_app(Settings(**{"data_dir": tmp_path, "db": None} | settings))
            return running.enter_context(TestClient(app))

        yield start


@pytest.fixture
def client(start_app):
    return start_app()
