"""An HTTPS address that reaches this machine from anywhere, by Cloudflare's quick tunnels."""

import logging
import queue
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from tiletum.formats.quoting import escaped
from tiletum.text import TiletumError, msg

log = logging.getLogger(__name__)

PATIENCE = 60  # seconds
# A failure names api.trycloudflare.com, which is no tunnel.
ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
INSTALL = {"darwin": "brew install cloudflared", "win32": "winget install Cloudflare.cloudflared"}
DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"


class TunnelError(TiletumError):
    pass


@contextmanager
def tunnel(local_address: str) -> Iterator[str]:
    """Gives the public address, which lasts as long as this does."""
    program = shutil.which("cloudflared")
    if program is None:
        how = INSTALL.get(sys.platform, DOWNLOADS)
        raise TunnelError(
            msg(
                "--share needs the free program cloudflared, which takes no account. To install it: {how}",
                how=how,
            )
        )
    process = subprocess.Popen(
        [program, "tunnel", "--url", local_address.rstrip("/")],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    heard: queue.Queue[str] = queue.Queue()
    is_wanted = threading.Event()
    threading.Thread(target=_listen, args=(process.stdout, heard, is_wanted), daemon=True).start()
    try:
        said = ""
        with suppress(queue.Empty):
            said = heard.get(timeout=PATIENCE)
        if not ADDRESS.fullmatch(said):
            reason = msg(
                "cloudflared gave no address. Is this machine online? {said}", said=escaped(said[:300])
            )
            raise TunnelError(reason)
        is_wanted.set()
        yield said
    finally:
        is_wanted.clear()
        process.kill()  # asked politely, it waits half a minute for requests that cannot be answered
        process.wait()


def _listen(lines: Iterable[str], heard: queue.Queue[str], is_wanted: threading.Event) -> None:
    """Passes on the address, or else the last words. It reads to the end, or a full pipe would stall it."""
    last = ""
    for line in lines:
        last = line.strip() or last
        if found := ADDRESS.search(line):
            heard.put(found[0])
    heard.put(last)
    if is_wanted.is_set():
        log.warning("cloudflared has stopped, and the shared address with it: %s", escaped(last[:300]))
