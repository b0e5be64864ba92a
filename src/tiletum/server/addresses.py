"""The addresses at which people reach the server."""

import ipaddress
import socket

EVERY_INTERFACE = ("0.0.0.0", "::")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def own_host(host: str) -> str:
    """Where this machine reaches a server that listens on `host`."""
    return "127.0.0.1" if host in EVERY_INTERFACE else host


def url(host: str, port: int) -> str:
    host = own_host(host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def for_friends(host: str, port: int) -> list[str]:
    """Where other devices find a server that listens on `host`, likeliest first."""
    if host not in EVERY_INTERFACE:
        return [] if is_loopback(host) else [url(host, port)]
    import psutil

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        ipaddress.IPv4Address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    usable = [address for address in found if not address.is_loopback and not address.is_link_local]
    # Home routers hand out 192.168.x.x, while 172.x.x.x is usually a container's bridge.
    usable.sort(key=lambda address: (address.packed[0] != 192, address.packed[0] == 172))
    return [url(str(address), port) for address in usable]
