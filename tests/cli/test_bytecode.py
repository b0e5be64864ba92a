import subprocess
import sys

import pytest

from tests.support.server import environment


@pytest.mark.slow
@pytest.mark.parametrize(("line", "kept"), [(["--port", "many"], True), (["--version"], False)])
def test_where_python_may_write_no_bytecode_only_a_start_keeps_its_own(line, kept, tmp_path):
    as_uv_installs = f"pycache_prefix={tmp_path / 'empty'}"
    command = [sys.executable, "-B", "-X", as_uv_installs, "-m", "tiletum", *line]
    subprocess.run(command, env=environment(data_dir=tmp_path / "data"), capture_output=True)
    assert any((tmp_path / "data" / "bytecode").rglob("typer/*.pyc")) == kept
    assert not (tmp_path / "empty").exists()
