"""How long a bare `tiletum` takes to serve the home page: on its first start, and on later ones.

To time another way of starting it, give its command: python benchmarks/start.py uvx --from . tiletum
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection

import psutil

# What a browser needs from Python before it can draw the page. The other files are served as they are.
HOME_PAGE = ("/", "/ui/messages/es", "/ui/server")


def start(command: list[str], folder: str) -> tuple[float, float]:
    """The seconds until the home page has been served, by the clock and in CPU time."""
    settings = os.environ | {"TILETUM_DATA_DIR": folder, "TILETUM_PORT": "0"}
    began = time.perf_counter()
    with psutil.Popen([*command, "start", "--no-browser"], env=settings, stdout=subprocess.PIPE) as server:
        address = re.search(rb"127\.0\.0\.1:(\d+)", server.stdout.readline())
        if not address:
            sys.exit("The server did not start.")
        processes = [server]
        try:
            browser = HTTPConnection("127.0.0.1", int(address[1]))
            for path in HOME_PAGE:
                browser.request("GET", path)
                answer = browser.getresponse()
                if not answer.read() or answer.status != 200:
                    sys.exit(f"{path} answered {answer.status}.")
            seconds = time.perf_counter() - began
            processes += server.children(recursive=True)
            return seconds, sum(sum(process.cpu_times()[:4]) for process in processes)
        finally:
            for process in processes:
                process.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--starts", type=int, default=9, help="how many later starts (default: 9)")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="default: this Python's tiletum")
    options = parser.parse_args()
    if options.starts < 1:
        parser.error("--starts must be at least 1")
    command = options.command or [sys.executable, "-m", "tiletum"]
    with tempfile.TemporaryDirectory() as folder:
        first = start(command, folder)
        clock, cpu = zip(*(start(command, folder) for _ in range(options.starts)), strict=True)
    print(f"first start: {first[0]:.2f} s ({first[1]:.2f} s of CPU)")
    print(
        f"later starts: median {statistics.median(clock):.2f} s ({statistics.median(cpu):.2f} s of CPU), "
        f"from {min(clock):.2f} to {max(clock):.2f} s"
    )


if __name__ == "__main__":
    main()
