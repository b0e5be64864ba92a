"""`tiletum serve --share`, with a stand-in for cloudflared that opens no tunnel."""

import sys

import psutil
import pytest

from tests.support.server import Server, answer, wait_until
from tiletum.cli import run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")

ADDRESS = "https://four-plain-test-words.trycloudflare.com"


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    """Nothing else is on the path, so a real one is never run."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("TILETUM_DATA_DIR", str(tmp_path))

    def install(*lines):
        program = tmp_path / "cloudflared"
        program.write_text("\n".join([f"#!{sys.executable}", "import os, sys, time", *lines]))
        program.chmod(0o700)

    return install


def test_the_tunnel_s_address_is_given_out_and_ends_with_the_server(cloudflared, tmp_path):
    cloudflared(
        "open(sys.argv[0] + '.run', 'w').write(f'{os.getpid()} ' + ' '.join(sys.argv[1:]))",
        f"print('INF Terms at https://terms.example/\\nINF |  {ADDRESS}  |', file=sys.stderr)",
        "print('more than a pipe holds\\n' * 10_000, file=sys.stderr)",
        "time.sleep(600)",
    )
    with Server(tmp_path / "data", command=("serve", "--share"), allowed_hosts="localhost") as server:
        wait_until(lambda: "Ctrl-C" in server.log)
        assert f"Friends can reach it at {ADDRESS}" in server.log and "lasts only as long" in server.log
        process, *arguments = (tmp_path / "cloudflared.run").read_text().split()
        assert arguments == ["tunnel", "--url", server.url]
        forwarded = {"Host": ADDRESS.removeprefix("https://"), "X-Forwarded-Proto": "https"}
        assert answer(server.http.get("/ui/server", headers=forwarded))["address"] == ADDRESS
        assert "Secure" in server.http.get("/", headers=forwarded).headers["set-cookie"]
        assert server.stop() == 0
    assert not psutil.pid_exists(int(process)) and "WARNING" not in server.log


def test_a_missing_or_failing_cloudflared_is_told_in_one_line(cloudflared, capsys, monkeypatch):
    def told(*more):
        assert run(["serve", "--share", "--port", "0", "--lang", "en", *more]) == 1
        [line] = capsys.readouterr().err.splitlines()
        return line

    assert "To install it: " in told()
    assert "cannot be used with a public URL" in told("--public-url", "https://tiletum.example")
    cloudflared("sys.exit('failed to request quick Tunnel: Post https://api.trycloudflare.com/tunnel')")
    assert "gave no address" in told() and "failed to request" in told()
    cloudflared("time.sleep(600)")
    monkeypatch.setattr("tiletum.server.tunnel.PATIENCE", 0.1)
    assert "gave no address" in told()
