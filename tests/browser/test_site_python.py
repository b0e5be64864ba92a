"""The site's Python alone, in a worker, against the same code run here."""

import json
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from textwrap import dedent

import numpy as np
import pytest
from playwright.sync_api import Error

from scripts.site_build.contents import SOURCE
from scripts.site_build.python import build_python
from tests.support import browser, needs
from tests.tables import serverless_game
from tiletum import Game
from tiletum.bots.forecaster import ROW
from tiletum.bots.network_file import read_network
from tiletum.bots.search.beam import search
from tiletum.bots.search.budget import Budget
from tiletum.bots.search.evaluators import NetworkEvaluator
from tiletum.bots.trained import SHIPPED

WORKER = """
import { startPython } from "./python.js";
let python;
onmessage = async ({ data: { folder, code } }) => {
  try {
    python ??= await startPython(folder);
    postMessage({ found: python.runPython(`${code}\\nimport json; json.dumps(found)`) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
"""
ASK = """(request) => new Promise((resolve, reject) => {
  window.worker ??= new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => data.error ? reject(new Error(data.error)) : resolve(data.found);
  worker.postMessage(request);
})"""
FILES = [
    *("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json"),
    *("stdlib.bin", "libraries.bin", "compiled.bin", "game.bin"),
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not shutil.which("micromamba"):
        needs.missing("micromamba")
    folder = tmp_path_factory.mktemp("site")
    build_python(folder / "python")
    shutil.copy(SOURCE / "web/local/python.js", folder)
    (folder / "worker.js").write_text(WORKER)
    return folder


@pytest.fixture(scope="module")
def new_worker(site):
    """Gives a function that runs code in a new worker, and answers with the code's `found`."""

    @contextmanager
    def start(folder="python"):
        with chromium.new_page() as page:
            page.goto(f"http://127.0.0.1:{server.server_port}/")
            yield lambda code: json.loads(page.evaluate(ASK, {"folder": folder, "code": dedent(code)}))

    handler = partial(SimpleHTTPRequestHandler, directory=site)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, browser.launch() as chromium:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield start
        server.shutdown()


@pytest.fixture(scope="module")
def in_browser(new_worker):
    with new_worker() as run:
        yield run


@pytest.fixture(autouse=True)
def no_own_weights(tmp_path, monkeypatch):
    monkeypatch.setenv("TILETUM_WEIGHTS", str(tmp_path))


def here(code):
    exec(dedent(code), names := {})
    return json.loads(json.dumps(names["found"]))


def test_every_module_imports_but_those_that_need_numpy(in_browser):
    code = """
        import importlib, pkgutil, tiletum
        found = {}
        for module in pkgutil.walk_packages(tiletum.__path__, "tiletum."):
            try:
                importlib.import_module(module.name)
            except ImportError as error:
                found[module.name] = error.name
    """
    assert in_browser(code) == {"tiletum.bots.network": "numpy", "tiletum.bots.network_file": "numpy"}


def test_the_engine_and_the_search_are_compiled(in_browser):
    code = """
        from tiletum.bots.search import beam
        from tiletum.engine import rules
        found = [module.__file__.endswith("emscripten.so") for module in (beam, rules)]
    """
    assert in_browser(code) == [True, True]


def test_the_network_gives_what_numpy_gives(in_browser):
    network, batches = read_network(SHIPPED).network, []
    evaluator = network.evaluator()

    def noting(rows):
        batches.append(bytes(rows))
        return evaluator.network(rows)

    search(Game(3, 1, "standard").state, NetworkEvaluator(evaluator.encoder, noting), 5, Budget())
    assert len(batches) > 2
    batches += [bytes(ROW), np.random.default_rng(1).bytes(20 * ROW)]  # the second goes beyond `largest`
    found = in_browser(f"""
        from tiletum.bots.trained import SHIPPED
        from tiletum.bots.wasm_network import read_shipped
        network = read_shipped(SHIPPED)
        found = [(network.by_source(rows), network.evaluator().network(rows)) for rows in {batches!r}]
    """)
    for rows, (sources, values) in zip(batches, found, strict=True):
        np.testing.assert_allclose(sources, network.by_source(rows), rtol=1e-4, atol=1e-3)
        np.testing.assert_allclose(values, evaluator.network(bytearray(rows)), rtol=1e-4, atol=1e-3)


@pytest.mark.parametrize("level", ["random", "apprentice", "artisan", "journeyman", "master"])
def test_a_bot_plays_the_same_moves(in_browser, level):
    code = f"""
        import tiletum
        game, bot = tiletum.Game(2, 5, "standard"), tiletum.bots.create("{level}", 1)
        while (found := game.record()["moves"]).count("end") < 1:
            game.play(bot.choose(game))
    """
    assert in_browser(code) == here(code)


def test_the_coach_gives_the_same_hint(in_browser):
    code = """
        from tiletum import Game
        from tiletum.coach.hints import GLANCE, hint
        found = [(each.moves, each.reply, each.behind) for each in hint(Game(2, 3, "standard"), GLANCE)]
    """
    assert in_browser(code) == [[*turns, pytest.approx(vp, abs=1e-3)] for *turns, vp in here(code)]


def test_packs_are_read_and_refused_alike_in_both_languages(in_browser):
    code = """
        from tiletum.formats.pack import PackError, built_in_text, read_pack
        text = built_in_text("standard").replace('"London"', '"Logroño"')
        found = [read_pack(text.encode(encoding, "replace")).data for encoding in ("utf-16", "cp1252")]
        for bad in (text.replace("warehouse = 4", "warehose = 4"), text + "= ="):
            try:
                read_pack(bad)
            except PackError as error:
                found += [error.say("en"), error.say("es")]
    """
    assert len(found := in_browser(code)) == 6
    assert found == here(code)


def test_the_rule_book_finds_the_same(in_browser):
    code = """
        from tiletum.formats.pack import standard_pack
        from tiletum.rulebook import Rulebook
        asked = {"en": "how do cathedrls score?", "es": "¿puedo tener puntos negativos?"}
        found = [repr(Rulebook(standard_pack()).search(text, lang)) for lang, text in asked.items()]
    """
    assert in_browser(code) == here(code)


def test_a_whole_game_is_played_and_reviewed_at_a_table(in_browser, capsys):
    page = (Path(__file__).parents[1] / "support/page.py").read_text("utf-8")
    game = Path(serverless_game.__file__).read_text("utf-8")
    printed = in_browser(f"""
        import contextlib, io, sys, types
        page = sys.modules["tests.support.page"] = types.ModuleType("page")
        exec({page!r}, vars(page))
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec({game!r}, {{"__name__": "__main__"}})
        found = printed.getvalue()
    """)
    serverless_game.main()
    assert printed == capsys.readouterr().out


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("fault", ["missing", "cut off"])
def test_a_bad_file_is_an_error_and_not_a_wait(site, new_worker, name, fault):
    folder = shutil.copytree(site / "python", site / f"{name}-{fault}")
    content = (folder / name).read_bytes()
    (folder / name).unlink()
    if fault == "cut off":
        (folder / name).write_bytes(content[: len(content) // 2])
    with new_worker(folder.name) as run, pytest.raises(Error):
        run("found = 1")


def test_a_second_build_gives_the_same_bytes(site, tmp_path):
    build_python(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted([*FILES, "empty.zip"])
    assert all((tmp_path / name).read_bytes() == (site / "python" / name).read_bytes() for name in FILES)
