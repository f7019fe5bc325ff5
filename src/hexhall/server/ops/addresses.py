"""The address at which other devices reach this server."""

import re
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from hexhall.server.settings import Settings

#: Name prefixes of virtual adapters, such as containers' and VPNs'. Their addresses come last.
_VIRTUAL = (
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "vir",
    "vm",
    "wg",
)
#: On Windows, ifaddr's name for an adapter is its driver's description, which has one of these.
_VIRTUAL_WORDS = re.compile(r"virtual|hyper-v|wsl|vpn|wireguard|wintun|zerotier|tunnel")


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_origin(settings: Settings, port: int) -> str:
    """Where this machine itself reaches the server."""
    return origin("127.0.0.1" if is_wildcard(settings.listen_on) else settings.listen_on, port)


def is_wildcard(host: str) -> bool:
    return host in ("0.0.0.0", "::")


def is_local(host: str) -> bool:
    """Whether it is localhost, a loopback address or a wildcard, which no other device can use."""
    try:
        address = ip_address(host.removeprefix("::ffff:"))
    except ValueError:
        return host.lower().rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, read from its interfaces, the likeliest first."""
    found = [
        (_is_virtual(adapter.nice_name.lower()), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_local(ip.ip)
    ]
    found.sort(key=lambda f: (f[0], f[1].is_link_local, not f[1].is_private, -f[1].packed[0]))
    return [str(address) for _, address in found]


def _is_virtual(name: str) -> bool:
    return name.startswith(_VIRTUAL) or _VIRTUAL_WORDS.search(name) is not None


def shared_origin(settings: Settings, port: int, reached_at: str = "127.0.0.1") -> str | None:
    """Where to send friends, or None if only this machine can connect.

    `reached_at` is the address that a request came in on. If it is on a network, it works.
    """
    if settings.public_url and not is_local(urlsplit(settings.public_url).hostname or ""):
        return settings.public_url
    hosts = [settings.listen_on]
    if is_wildcard(settings.listen_on):
        reached_at = reached_at.removeprefix("::ffff:")
        hosts = network_addresses() if is_local(reached_at) else [reached_at]
    return next((origin(host, port) for host in hosts if not is_local(host)), None)
