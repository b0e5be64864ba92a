"""The engine, the search and the network's arithmetic, compiled to WebAssembly."""

import json
import os
import re
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from .cache import cached
from .downloads import PURE_WHEEL, PYODIDE, ROOT, TOOL_WHEEL, pyodide, wheels
from .tools import LOCK, run_tool, tools

HERE = Path(__file__).parent
LAYERS, WRITE_C = HERE / "layers.c", HERE / "write_c.py"
SUFFIX = ".cpython-314-wasm32-emscripten.so"
JOB = "Compiling to WebAssembly"

COMPILE = ("-c", "-O2", "-DNDEBUG", "-fPIC", "-fwrapv", "-fvisibility=hidden", "-msimd128")
# What emcc would pass for a side module. It cannot link one itself, with conda-forge's older Binaryen.
LINK = (
    *("-shared", "--experimental-pic", "--import-memory", "--unresolved-symbols=import-dynamic"),
    *("--export-dynamic", "--strip-debug"),
    *("--export-if-defined=__wasm_call_ctors", "--export-if-defined=__wasm_apply_data_relocs"),
)


def compiled_modules() -> Path:
    """A folder of extension modules, laid out as they are imported."""
    mypyc = wheels(["mypy"], [TOOL_WHEEL, PURE_WHEEL])
    sources = [
        path
        for package in ("engine", "bots/search")
        for path in sorted((ROOT / "src/tiletum" / package).rglob("*.py"))
    ]
    inputs: list[str | Path] = [*sources, *(str(path.relative_to(ROOT)) for path in sources)]
    inputs += [ROOT / "setup.py", Path(__file__), WRITE_C, LAYERS, LOCK, *PYODIDE, *map(str, mypyc)]
    return cached("webassembly", inputs, lambda folder: _compile(folder, mypyc))


def _compile(folder: Path, mypyc: list[Path]) -> None:
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        run_tool(JOB, "python", "-P", WRITE_C, work, cwd=ROOT, PYTHONPATH=":".join(map(str, mypyc)))
        modules = json.loads((work / "modules.json").read_text("utf-8"))
        modules["tiletum.bots.layers"] = {"sources": [shutil.copy(LAYERS, work)], "includes": []}
        _write_headers(work / "python")

        def build(name: str) -> None:
            includes = [f"-I{each}" for each in (work / "python", *modules[name]["includes"])]
            objects = [f"{source}.o" for source in modules[name]["sources"]]
            for source, made in zip(modules[name]["sources"], objects, strict=True):
                run_tool(JOB, "emcc", *COMPILE, f"-ffile-prefix-map={work}=", *includes, source, "-o", made)
            target = folder / f"{name.replace('.', '/')}{SUFFIX}"
            target.parent.mkdir(parents=True, exist_ok=True)
            run_tool(JOB, "wasm-ld", *LINK, *objects, "-o", target)

        run_tool(JOB, "embuilder", "build", "sysroot")  # or the first compiles would race to make it
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(build, modules))


def _write_headers(folder: Path) -> None:
    """npm has none of Pyodide's. They are any Python's, but for the settings in pyconfig.h."""
    shutil.copytree(tools() / "include/python3.14", folder)
    with zipfile.ZipFile(pyodide() / "python_stdlib.zip") as library:
        source = library.read("_sysconfigdata__emscripten_wasm32-emscripten.py").decode()
    numbers = dict(re.findall(r"'(\w+)': (\d+)[,}]", source))

    def setting(line: re.Match[str]) -> str:
        if (name := line[1] or line[2]) not in numbers:
            return line[0]
        return "" if numbers[name] == "0" else f"#define {name} {numbers[name]}"

    header = folder / "pyconfig.h"
    lines = r"(?m)^#define (\w+) .*|^/\* #undef (\w+) \*/"
    header.write_text(re.sub(lines, setting, header.read_text("utf-8")), "utf-8")
