"""The system's Firefox and WebKit, which Playwright cannot drive, through the two WebDriver protocols."""

import base64
import itertools
import json
import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx2
import psutil
from websockets.sync.client import connect

from tests.support import needs
from tests.support.server import PATIENCE, wait_until


class Browser:
    """What the two have in common. A script is an expression, or a function to call."""

    def evaluate(self, script):
        call = f"Promise.resolve(\n{script}\n).then((it) => typeof it === 'function' ? it() : it)"
        return json.loads(self._run(f"{call}.then((value) => JSON.stringify(value ?? null))"))

    def wait_for(self, script):
        return wait_until(lambda: self.evaluate(script), script)

    def click(self, selector):
        """With the pointer, in the middle of the first such thing, once it is there."""
        thing = f"document.querySelector({json.dumps(selector)})"
        self.wait_for(f"{thing}?.checkVisibility()")
        self.evaluate(f"{thing}.scrollIntoView({{ block: 'nearest', inline: 'nearest' }})")
        box = self.evaluate(f"{thing}.getBoundingClientRect()")
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pause", "duration": 500},  # or it may be taken for half of a double click
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._act([{"type": "pointer", "id": "mouse", "actions": steps}])

    def screenshot(self):
        return base64.b64decode(self._picture())


class Firefox(Browser):
    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count()
        self._send("session.new", capabilities={})
        self._context = self._send("browsingContext.getTree")["contexts"][0]["context"]

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url, size):
        viewport = {"width": size[0], "height": size[1]}
        self._send("browsingContext.setViewport", context=self._context, viewport=viewport)
        self._send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def _run(self, script):
        reply = self._send(
            "script.evaluate", expression=script, target={"context": self._context}, awaitPromise=True
        )
        assert reply["type"] == "success", reply
        return reply["result"]["value"]

    def _act(self, actions):
        self._send("input.performActions", context=self._context, actions=actions)

    def _picture(self):
        return self._send("browsingContext.captureScreenshot", context=self._context)["data"]


class WebKit(Browser):
    def __init__(self, http):
        self._http, self._session = http, ""
        self._session = "/" + self._send("", capabilities={})["sessionId"]

    def _send(self, path, method="POST", **body):
        reply = self._http.request(method, f"/session{self._session}{path}", json=body or None)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def open(self, url, size):
        frame = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self._send("/window/rect", width=size[0] + frame[0], height=size[1] + frame[1])
        self._send("/url", url=url)

    def _run(self, script):
        return self._send("/execute/sync", script=f"return {script}", args=[])

    def _act(self, actions):
        self._send("/actions", actions=actions)

    def _picture(self):
        return self._send("/screenshot", "GET")


@contextmanager
def running(folder, *command):
    """Gives what it has printed so far. It ends with all its children."""
    log = folder / "browser.log"
    with log.open("wb") as file:
        environment = os.environ | {"HOME": str(folder), "XDG_CONFIG_HOME": str(folder / ".config")}
        # With no graphics card WebKit would paint through Mesa's software driver, which can crash it.
        environment["WEBKIT_SKIA_ENABLE_CPU_RENDERING"] = "1"
        process = subprocess.Popen(command, stdout=file, stderr=file, env=environment)
    try:
        yield lambda: log.read_text("utf-8", "replace")
    finally:
        family = [*psutil.Process(process.pid).children(recursive=True), process]
        for each in family:
            with suppress(psutil.NoSuchProcess):
                each.terminate()
        process.wait()


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox") or needs.missing("Firefox")
    # With no names to look up, it reaches only the test's own server.
    (folder / "user.js").write_text('user_pref("network.dns.disabled", true);')
    with running(folder, program, "--headless", "--profile", folder, "--remote-debugging-port=0") as log:
        address = wait_until(lambda: re.search(r"ws://127\.0\.0\.1:\d+", log()), "Firefox")[0]
        with connect(f"{address}/session", max_size=None, proxy=None) as socket:
            yield Firefox(socket)


@contextmanager
def webkit(folder):
    if not all(map(shutil.which, ("WebKitWebDriver", "xvfb-run"))):
        needs.missing("WebKit's driver, or Xvfb,")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # Its toolbar would keep the window wider than a phone.
    (style := folder / ".config" / "gtk-3.0").mkdir(parents=True)
    (style / "gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; border: 0; font-size: 1px }")
    screen = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 2000x1300x24")
    with (
        running(folder, *screen, "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"),
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as http,
    ):
        wait_until(lambda: _answers(http), "WebKit")
        yield WebKit(http)


def _answers(http):
    with suppress(httpx2.TransportError):
        return http.get("/status").is_success
