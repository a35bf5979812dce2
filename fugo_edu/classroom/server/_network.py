"""The addresses at which other devices can reach this computer."""

import ipaddress
import socket

import psutil

# Adapters of virtual machines, containers and VPNs, which a classroom's devices are not on.
_VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "virtualbox",
    "utun",
    "tun",
)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def own_addresses() -> list[str]:
    """The likeliest first. It reads the adapters' settings, and contacts nothing."""
    adapters = psutil.net_if_stats()
    found = [
        (name.lower().startswith(_VIRTUAL), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name not in adapters or adapters[name].isup
        for entry in entries
        if entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
    return [address for _, address in sorted(found, key=lambda pair: pair[0])]


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
