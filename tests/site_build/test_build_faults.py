"""What the site's build says when it cannot go on, and what it then leaves in its cache."""

import hashlib
import sys

import pytest

from scripts.site_build import cache, tools
from scripts.site_build.downloads import Pin, wheels
from scripts.site_build.errors import BuildError
from scripts.site_build.site import build_site


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)


def test_only_the_pinned_file_is_taken(tmp_path):
    file = tmp_path / "package.whl"
    pin = Pin(file.as_uri(), f"sha256:{hashlib.sha256(b'as pinned').hexdigest()}")
    with pytest.raises(BuildError, match=r"package\.whl could not be fetched"):
        pin.fetch()
    file.write_bytes(b"another")
    with pytest.raises(BuildError, match=r"package\.whl is not the pinned file"):
        pin.fetch()
    file.write_bytes(b"as pinned")
    assert pin.fetch().read() == b"as pinned"


def test_a_package_with_no_wheel_for_the_browser_is_named():
    with pytest.raises(BuildError, match="no wheel of numpy"):
        wheels(["numpy"], ["py3-none-any"])


def test_a_missing_micromamba_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match="micromamba is not installed"):
        tools.tools()


def test_a_failed_step_shows_its_output_and_is_tried_again(tmp_path):
    source, made = tmp_path / "step.py", []

    def make(folder):
        folder.mkdir()
        made.append(folder)
        tools.run("Compiling", sys.executable, source)

    source.write_text("raise SystemExit('no such type')")
    for _ in range(2):
        with pytest.raises(BuildError, match="Compiling failed:\nno such type"):
            cache.cached("step", [source], make)
    source.write_text("pass")
    assert cache.cached("step", [source], make) == cache.cached("step", [source], make) != made[0]
    assert len(made) == 3


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="holds other files"):
        build_site(tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"
