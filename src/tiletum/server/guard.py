"""What every request passes first: where it comes from, how large it is, and the security headers."""

import ipaddress
import logging
from urllib.parse import quote

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tiletum.server.error_answers import problem
from tiletum.server.settings import Settings
from tiletum.tables.errors import Forbidden, Refused, TooLarge
from tiletum.tables.limits import variable
from tiletum.text import msg

log = logging.getLogger(__name__)

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # a table's address is all that it takes to watch
    "Cross-Origin-Resource-Policy": "same-origin",
}
SAFE_METHODS = ("GET", "HEAD", "OPTIONS")


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        self.max_body = settings.max_body_bytes
        self.max_values = settings.max_body_values
        self.public_host = _authority(settings.public_url or "")
        self.names = {name.strip().lower() for name in settings.allowed_hosts.split(",")}
        self.names |= {"localhost", _name_in(self.public_host)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SECURITY_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
                log.debug("%s %s %d", scope["method"], quote(scope["path"]), message["status"])
            await send(message)

        connection = HTTPConnection(scope)
        try:
            self._require_known_host(connection.headers)
            if scope.get("method", "GET") not in SAFE_METHODS:
                self._require_own_page(connection.headers)
                receive = await self._read_body(Request(scope, receive))
        except Refused as error:
            await problem(connection, error)(scope, receive, send_guarded)
        except ClientDisconnect:
            return
        else:
            await self.app(scope, receive, send_guarded)

    def _require_known_host(self, headers: Headers) -> None:
        """Another site can point its own name at this machine, but it cannot pose as a numeric address."""
        name = _name_in(headers.get("host", ""))
        if "*" not in self.names and name not in self.names and not _is_numeric(name):
            setting = variable("allowed_hosts")
            raise Forbidden(msg("The server does not answer to this name. See {setting}.", setting=setting))

    def _require_own_page(self, headers: Headers) -> None:
        """Scripts send neither header. Browsers send Sec-Fetch-Site only over HTTPS and to loopback."""
        if site := headers.get("sec-fetch-site"):
            own = site in ("same-origin", "none")
        elif origin := headers.get("origin"):
            hosts = (headers.get("host"), headers.get("x-forwarded-host"), self.public_host)
            own = _authority(origin) in {host.lower() for host in hosts if host}
        else:
            own = True
        if not own:
            raise Forbidden(msg("Pages of other sites cannot change anything here."))

    async def _read_body(self, request: Request) -> Receive:
        declared = request.headers.get("content-length", "")
        self._require_size(int(declared) if declared.isdecimal() else 0)
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            self._require_size(len(body))
        # Parsing holds up every other request for as long as there are values. Each follows one of these.
        if sum(map(body.count, b",[{")) > self.max_values:
            raise TooLarge(
                msg("A request can have at most {n} values.", n=self.max_values), "max_body_values"
            )
        unread = [{"type": "http.request", "body": bytes(body)}]

        async def receive() -> Message:
            return unread.pop() if unread else await request.receive()

        return receive

    def _require_size(self, size: int) -> None:
        if size > self.max_body:
            raise TooLarge(msg("A request can have at most {n} bytes.", n=self.max_body), "max_body_bytes")


def _authority(url: str) -> str:
    return url.partition("://")[2].rstrip("/").lower()


def _name_in(authority: str) -> str:
    name = authority[1:].partition("]")[0] if authority.startswith("[") else authority.partition(":")[0]
    return name.lower().rstrip(".")


def _is_numeric(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
