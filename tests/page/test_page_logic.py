"""The page's logic, which needs no browser, is tested in JavaScript by the files beside this one."""

import subprocess
from pathlib import Path

from tests.support import needs


def test_deno_s_tests_pass():
    command = [needs.library("deno").find_deno_bin(), "test", "--allow-read", "--no-check"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
