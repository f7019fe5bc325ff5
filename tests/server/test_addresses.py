import ifaddr
import pytest

from hexhall.server.ops.addresses import shared_origin
from hexhall.server.settings import Settings


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.0.9", "wlan0": "10.0.0.7"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("settings", "origin"),
    [
        ({}, None),
        ({"host": "localhost"}, None),
        ({"host": "::1"}, None),
        ({"public_url": "http://localhost:8000"}, None),
        ({"lan": True}, "http://10.0.0.7:8000"),
        ({"host": "::"}, "http://10.0.0.7:8000"),
        ({"host": "fd00::7"}, "http://[fd00::7]:8000"),
        ({"lan": True, "public_url": "https://games.example.org/"}, "https://games.example.org"),
    ],
)
def test_an_invitation_never_points_at_the_guests_own_device(settings, origin):
    assert shared_origin(Settings(**settings), 8000) == origin


@pytest.mark.parametrize(
    "virtual",
    [
        "Hyper-V Virtual Ethernet Adapter #2",
        "VirtualBox Host-Only Ethernet Adapter",
        "Microsoft Wi-Fi Direct Virtual Adapter",
        "WireGuard Tunnel",
    ],
)
def test_on_windows_the_real_adapter_is_told_by_its_description(monkeypatch, virtual):
    found = {virtual: "192.168.56.1", "Intel(R) Wi-Fi 6 AX201 160MHz": "10.0.0.7"}
    adapters = [ifaddr.Adapter("{GUID}", n, [ifaddr.IP(ip, 24, "")]) for n, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert shared_origin(Settings(lan=True), 8000) == "http://10.0.0.7:8000"


def test_an_address_that_a_phone_has_reached_is_preferred():
    assert shared_origin(Settings(lan=True), 8000, "172.17.0.1") == "http://172.17.0.1:8000"
