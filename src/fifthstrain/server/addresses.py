"""Where a server can be reached. Finding that out sends nothing anywhere."""

from ipaddress import IPv4Address, ip_address

import ifaddr

EVERYWHERE = ("0.0.0.0", "::")
VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_addresses(host: str, port: int) -> list[str] | None:
    """What other devices can open, the likeliest first. None for a server on loopback alone."""
    if is_loopback(host):
        return None
    if host not in EVERYWHERE:
        return [origin(host, port)]
    found = [
        (adapter.nice_name.startswith(VIRTUAL_INTERFACES), IPv4Address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if address.is_IPv4
    ]
    found.sort(key=lambda each: (each[0], not str(each[1]).startswith("192.168.")))
    return [origin(str(ip), port) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]
