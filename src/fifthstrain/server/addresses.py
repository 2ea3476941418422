"""Where a server can be reached. Finding that out sends nothing anywhere."""

from ipaddress import IPv4Address, ip_address

import ifaddr

EVERYWHERE = ("0.0.0.0", "::")
# Linux and macOS give an adapter a short name, and Windows a description.
VIRTUAL_NAMES = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vboxnet",
    "bridge",
    "tun",
    "utun",
    "wg",
)
VIRTUAL_WORDS = ("virtual", "vmware", "hyper-v", "vpn", "tap-", "tunnel", "tailscale", "zerotier")


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    # A server on `::` sees 127.0.0.1 as ::ffff:127.0.0.1.
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_virtual(adapter: ifaddr.Adapter) -> bool:
    name = adapter.nice_name.casefold()
    return name.startswith(VIRTUAL_NAMES) or any(word in name for word in VIRTUAL_WORDS)


def own_addresses() -> list[tuple[IPv4Address, bool]]:
    """Each with whether its adapter is virtual, the likeliest to be the Wi-Fi first."""
    found = [
        (IPv4Address(address.ip), is_virtual(adapter))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if address.is_IPv4
    ]

    def doubts(each: tuple[IPv4Address, bool]) -> tuple[bool, ...]:
        # At home the router has the first address. A computer has it in a network of its own.
        text, virtual = str(each[0]), each[1]
        return virtual, text.endswith(".1"), not text.startswith("192.168.")

    usable = [each for each in found if not (each[0].is_loopback or each[0].is_link_local)]
    return sorted(usable, key=doubts)


def home_hosts() -> list[str]:
    """A virtual adapter counts only if there is no other, as where Hyper-V has taken it over."""
    private = [(str(ip), virtual) for ip, virtual in own_addresses() if ip.is_private]
    return [host for host, virtual in private if not virtual] or [host for host, _ in private]


def network_addresses(host: str, port: int) -> list[str] | None:
    """What other devices can open, the likeliest first. None for a server on loopback alone."""
    if is_loopback(host):
        return None
    if host not in EVERYWHERE:
        return [origin(host, port)]
    return [origin(str(ip), port) for ip, _ in own_addresses()]


def invitation(origins: list[str]) -> str:
    if not origins:
        return "This computer seems to be on no network, so no other device can reach it."
    return f"Phones on the same network can open {' or '.join(origins)}"
