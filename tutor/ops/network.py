"""This computer's addresses, the likeliest to be on the classroom's network first. Finding them sends no packet."""

import ipaddress
import re
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import ifaddr

from tutor.ui.public_address import is_local

_VIRTUAL = re.compile(
    r"docker|^br-|^bridge|^veth|^virbr|vbox|virtualbox|vmnet|vmware|hyper-v|^u?tun|^tap|^wg|tailscale|vpn",
    re.IGNORECASE,
)
_ROUTING_TABLE = Path("/proc/net/route")
# Kept for documentation (RFC 5737 and 3849), so no network has them and only the default route leads there.
_NOWHERE = {4: "192.0.2.1", 6: "2001:db8::1"}


class Address(NamedTuple):
    host: str
    adapter: str = ""

    def url(self, port: int) -> str:
        return f"http://[{self.host}]:{port}" if ":" in self.host else f"http://{self.host}:{port}"


def own_addresses(listening_on: str) -> list[Address]:
    """Those at which another device can reach a server that listens there."""
    if not listens_everywhere(listening_on):
        return [] if is_local(listening_on) else [Address(listening_on)]
    version = ipaddress.ip_address(listening_on).version
    routed = _default_route(version)
    found = {
        Address(host, adapter.nice_name): bool({host, adapter.name} & routed)
        for adapter in ifaddr.get_adapters()
        for host in _usable_hosts(adapter, version)
    }

    def rank(one: Address) -> tuple[bool | str, ...]:
        is_virtual = bool(_VIRTUAL.search(one.adapter))
        return not found[one], is_virtual, not one.host.startswith("192.168."), not one.host.startswith("10."), one.host

    return sorted(found, key=rank)


def listens_everywhere(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_unspecified
    return False


def _usable_hosts(adapter: ifaddr.Adapter, version: int) -> list[str]:
    # ifaddr gives an IPv6 address as a tuple, with its flow and scope.
    numbers = [ipaddress.ip_address(one.ip if isinstance(one.ip, str) else one.ip[0]) for one in adapter.ips]
    return [str(one) for one in numbers if one.version == version and not (one.is_loopback or one.is_link_local)]


def _default_route(version: int) -> set[str]:
    """The default route's adapter on Linux, or its address elsewhere. A hotspot with no internet has none."""
    with suppress(OSError, ValueError):
        if sys.platform == "linux":
            return _read_routing_table()
        # Connecting a datagram socket only looks the route up.
        with socket.socket(socket.AF_INET if version == 4 else socket.AF_INET6, socket.SOCK_DGRAM) as probe:
            probe.connect((_NOWHERE[version], 9))
            return {probe.getsockname()[0]}
    return set()


def _read_routing_table() -> set[str]:
    headings, *lines = (line.split() for line in _ROUTING_TABLE.read_text().splitlines())
    routes = [dict(zip(headings, line, strict=True)) for line in lines]
    defaults = [route for route in routes if int(route["Mask"], 16) == 0 and route["Iface"] != "*"]
    return {min(defaults, key=lambda route: int(route["Metric"]))["Iface"]} if defaults else set()
