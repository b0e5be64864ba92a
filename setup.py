"""Compiles the hot modules of a wheel with mypyc. Editable installs go without."""

import os
import re
import sys
import tempfile
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src/tiletum")
COMPILED_FOLDERS = ("engine", "bots/search")
# Seldom run, so compiling them would only slow the install.
LEFT_AS_THEY_ARE = (
    "__init__.py",
    "native.py",
    "costs.py",
    "refusal_details.py",
    "operands.py",
    "options.py",
    "snapshot.py",
    "targets.py",
)


class AllOrNothing(build_ext):
    """Half a build fails on import, so any failure removes all of it."""

    def run(self) -> None:
        try:
            super().run()
        except Exception as error:
            print(f"tiletum: installing uncompiled, which is slower: {error}", file=sys.stderr)
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []


def without_trashcan(code: str) -> str:
    """Mends a fault of mypyc 2.5, which frees `acyclic` objects through CPython's trashcan too.

    Deep inside other objects, the trashcan writes to the garbage collector's header, which these do not have.
    """

    def mended(found: re.Match[str]) -> str:
        function = found[0]
        return function if "PyObject_GC_UnTrack" in function else re.sub(r"CPy_TRASHCAN_.*", "", function)

    return re.sub(r"(?ms)^\w+_dealloc\([^;]*?^\{.*?^\}", mended, code)


def extensions(folder: str) -> list[Extension]:
    from mypyc.build import mypycify

    files = [
        path.as_posix()
        for name in COMPILED_FOLDERS
        for path in sorted((SOURCE / name).rglob("*.py"))
        if path.name not in LEFT_AS_THEY_ARE
    ]
    # Only the compiled modules are checked: the libraries that the others import are not installed yet.
    flags = ["--config-file=", "--follow-imports=silent", f"--cache-dir={os.devnull}"]
    modules: list[Extension] = mypycify(
        [*flags, *files], group_name="tiletum.engine.all", opt_level="2", debug_level="0", target_dir=folder
    )
    for source in Path(folder).rglob("__native*.c"):
        source.write_text(without_trashcan(source.read_text("utf-8")), "utf-8")
    if sys.platform != "win32":  # an exported function is never inlined
        for module in modules:
            module.extra_compile_args.append("-fvisibility=hidden")
    return modules


if __name__ == "__main__":  # the site's build takes `extensions` from here
    # A fresh folder each time, or a failed compile would ship the previous build.
    with tempfile.TemporaryDirectory() as build:
        if "bdist_wheel" in sys.argv:
            setup(
                ext_modules=extensions(str(Path(build, "c"))),
                cmdclass={"build_ext": AllOrNothing},
                options={"build": {"build_base": build, "parallel": os.cpu_count()}},
            )
        else:
            setup()
