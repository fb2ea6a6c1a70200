"""The addresses at which this computer can be reached."""

import socket
from ipaddress import IPv4Address
from typing import NamedTuple

import psutil

from game_arcade.core.label import tr

TRUST_ADVICE = tr("Nothing is encrypted, so host only on a network that you trust.")
FIREWALL_ADVICE = tr(
    "If a phone cannot open the address, check that it is on the same Wi-Fi, and not on a guest "
    "network. Then let Game Arcade through this computer's firewall: on Windows, allow it on "
    "private networks; on macOS, allow its incoming connections; on Linux, open TCP port {port}."
)


class Network(NamedTuple):
    title: str
    address: str


THIS_COMPUTER = Network(tr("This computer only"), "127.0.0.1")


def join_url(address: str, code: str) -> str:
    return f"{address}/?code={code}"


def networks() -> list[Network]:
    """The likeliest to be the home's Wi-Fi comes first, and `THIS_COMPUTER` last."""
    running = {name for name, about in psutil.net_if_stats().items() if about.isup}
    found = [
        Network(name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in running and each.family == socket.AF_INET and _reaches_others(each.address)
    ]
    return [*sorted(found, key=_unlikeliness), THIS_COMPUTER]


def _reaches_others(address: str) -> bool:
    return not (IPv4Address(address).is_loopback or IPv4Address(address).is_link_local)


def _unlikeliness(network: Network) -> tuple[bool, bool, bool]:
    """Home routers mostly use 192.168, and containers and virtual machines 172."""
    address = network.address
    public = not IPv4Address(address).is_private
    return public, address.startswith("172."), not address.startswith("192.168.")
