"""Emscripten, and a Python of Pyodide's version, from conda-forge."""

import os
import platform
import shutil
import subprocess
from pathlib import Path

from .cache import cached
from .errors import BuildError

LOCK = Path(__file__).with_name("conda-linux-64.lock")
LINES_SHOWN = 30


def check_machine() -> None:
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        raise BuildError("The site can be built only on x86-64 Linux, for which its compiler is pinned.")


def tools() -> Path:
    return cached("tools", [LOCK], _install)


def _install(folder: Path) -> None:
    if not shutil.which("micromamba"):
        raise BuildError(
            "micromamba is not installed. It fetches the compiler for WebAssembly: see "
            "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
        )
    run("Installing the compiler", "micromamba", "create", "--yes", "--prefix", folder, "--file", LOCK)


def run_tool(job: str, name: str, *arguments: str | Path, cwd: Path | None = None, **settings: str) -> None:
    """With none of the caller's environment, which could change what is built."""
    programs = tools() / "bin"
    environment = {"PATH": f"{programs}:{os.defpath}", "PYTHONHASHSEED": "0", "PYTHONNOUSERSITE": "1"}
    run(job, programs / name, *arguments, cwd=cwd, env=environment | settings)


def run(job: str, *command: str | Path, cwd: Path | None = None, env: dict[str, str] | None = None) -> None:
    done = subprocess.run(command, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        said = done.stdout.decode(errors="replace").splitlines()[-LINES_SHOWN:]
        raise BuildError("\n".join([f"{job} failed:", *said]))
