"""The listening socket. It is opened before the slow imports, so that a busy port is reported at once."""

import http.client
import json
import socket
import sys
from typing import Any

from tiletum.text import TiletumError, msg


class CannotListen(TiletumError):
    pass


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
        family, kind, protocol, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        listener = socket.socket(family, kind, protocol)  # asyncio sets TCP_NODELAY only if it sees TCP here
        try:
            if sys.platform != "win32":  # there it would let two programs share the port
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            if family == socket.AF_INET6:
                listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
            listener.bind(address)
            listener.listen(socket.SOMAXCONN)
        except OSError:
            listener.close()
            raise
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise CannotListen(
            msg("Cannot listen on {host}, port {port}: {cause}.", host=host, port=port, cause=cause)
        ) from None
    return listener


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
