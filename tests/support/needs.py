"""What a test needs but a machine may lack. The test skips without it, except in CI, where it fails."""

import importlib
import os

import pytest


def missing(what):
    if os.environ.get("CI") == "true":
        pytest.fail(f"{what} is not installed")
    pytest.skip(f"{what} is not installed", allow_module_level=True)


def library(name):
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError:
        return missing(name)
