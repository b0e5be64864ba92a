"""The listening socket. It is opened before the slow imports, so that a busy port is reported at once."""

import errno
import http.client
import json
import os
import socket
import sys
from typing import Any

from tiletum.server.addresses import own_host
from tiletum.text import TiletumError, msg

KNOCK_SECONDS = 0.05  # a listener answers at once, while Windows takes seconds to say that there is none


class CannotListen(TiletumError):
    pass


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        _bound(family, address).close()  # so that only an address of this machine is knocked at
        if port and _answers(str(address[0]), port):
            raise OSError(errno.EADDRINUSE, os.strerror(errno.EADDRINUSE))
        listener = _bound(family, address)
        listener.listen(socket.SOMAXCONN)
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise CannotListen(
            msg("Cannot listen on {host}, port {port}: {cause}.", host=host, port=port, cause=cause)
        ) from None
    return listener


def _bound(family: socket.AddressFamily, address: Any) -> socket.socket:
    # asyncio sets TCP_NODELAY only if it sees TCP here.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform != "win32":  # there it would let two programs share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if family == socket.AF_INET6:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind(address)
    except OSError:
        listener.close()
        raise
    return listener


def _answers(host: str, port: int) -> bool:
    """Windows and macOS let 127.0.0.1 and 0.0.0.0 be bound at once, and one server then hides the other."""
    try:
        socket.create_connection((own_host(host), port), KNOCK_SECONDS).close()
    except OSError:
        return False
    return True


def tiletum_at(host: str, port: int, patience: float) -> dict[str, Any] | None:
    """What the program at that port says of itself, if it is Tiletum."""
    connection = http.client.HTTPConnection(host, port, timeout=patience)
    try:
        connection.request("GET", "/ui/server")
        about = json.loads(connection.getresponse().read(10_000))
    except (OSError, ValueError, http.client.HTTPException):
        return None
    finally:
        connection.close()
    return about if isinstance(about, dict) and about.get("name") == "tiletum" else None
