"""`Reach`: the hosts that a request may go to, when a model or a user chooses its address."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import Self

from oxygraph.config import settings
from oxygraph.errors import CallFailed
from oxygraph.nodes.policies.trust import current_trust

ANY_PUBLIC = "*"

# IPv6 addresses whose last 32 bits are the IPv4 address that they lead to.
_WRAPPING_IPV4 = [*map(IPv6Network, ("::/96", "::ffff:0:0/96", "::ffff:0:0:0/96", "64:ff9b::/96"))]
# Python calls these global. They are site-local, local NAT64, IETF services, and Azure's host.
_INTERNAL = [*map(ip_network, ("fec0::/10", "64:ff9b:1::/48", "192.0.0.0/24", "168.63.129.16"))]


def is_public(address: str) -> bool:
    """Whether an IP address is on the internet: not loopback, private, link-local or the like."""
    ip = _destination(address)
    return ip.is_global and not ip.is_multicast and not any(ip in net for net in _INTERNAL)


def _destination(address: str) -> IPv4Address | IPv6Address:
    ip = ip_address(address)
    if isinstance(ip, IPv4Address) or ip.is_loopback:
        return ip
    if any(ip in network for network in _WRAPPING_IPV4):
        return IPv4Address(ip.packed[-4:])
    return ip.sixtofour or ip


def is_confined() -> bool:
    """Whether the running turn must stay off this machine and its network."""
    trust = current_trust()
    return trust.is_served or trust.is_user


async def is_nearby(host: str) -> bool:
    """Whether a host has an address on this machine or its network."""
    try:
        found = await asyncio.get_running_loop().getaddrinfo(host, None) if host else []
    except (OSError, UnicodeError):
        return False
    return not all(is_public(str(address[0])) for *_, address in found)


def public_and_listed(*hosts: str) -> list[str]:
    """Returns a list of any public host, these hosts, and those of `tool.allowed_hosts`."""
    return [ANY_PUBLIC, *hosts, *(settings.tool.allowed_hosts or ())]


@dataclass(frozen=True)
class Reach:
    """A list of hosts. An entry is `host`, `host:port`, a network, or `*` for any public host."""

    entries: tuple[str, ...]

    @classmethod
    def of(cls, allowed_hosts: Iterable[str] | None) -> Self | None:
        """Returns the running turn's reach under this list. None is any host."""
        if allowed_hosts is None:
            return cls((ANY_PUBLIC,)) if is_confined() else None
        return cls(tuple(host.strip().lower() for host in allowed_hosts))

    def names(self, host: str, port: int | None) -> bool:
        """Whether the host itself is listed, and so may have any address."""
        spellings = (host, f"[{host}]", f"{host}:{port}", f"[{host}]:{port}")
        is_open = any(network.prefixlen == 0 for network in self._networks())
        # To glibc, the name "*" is this machine.
        return is_open or any(s in self.entries and s != ANY_PUBLIC for s in spellings)

    @property
    def goes_by_address(self) -> bool:
        """Whether a host that is not named may still be allowed, for the address that it has."""
        return ANY_PUBLIC in self.entries or any("/" in entry for entry in self.entries)

    def admits(self, address: str) -> bool:
        """Whether an IP address may be connected to."""
        if ANY_PUBLIC in self.entries and is_public(address):
            return True
        return any(_destination(address) in network for network in self._networks())

    def refusal(self, host: str, port: int | None) -> CallFailed:
        """Returns the error for a host that is out of reach. It does not tell the address."""
        cause = f"Only these may be reached: {', '.join(self.entries) or 'none'}"
        if ANY_PUBLIC in self.entries:
            cause = "It has no public address"
        return CallFailed(
            f"{host}:{port} is not allowed. {cause}. The program can list it with "
            "Config.set_tool_allowed_hosts."
        )

    def _networks(self) -> list[IPv4Network | IPv6Network]:
        networks = []
        for entry in self.entries:
            with suppress(ValueError):  # it is a name
                networks.append(ip_network(entry, strict=False))
        return networks
