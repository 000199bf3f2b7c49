import errno
import re
from unittest import mock

import pytest
from django.core.management import CommandError
from django.urls import reverse

from tests.operations.laptop import WIFI, laptop, serve_in_name
from tutor.ops.network import own_addresses
from tutor.ui.public_address import address


def hosts(listening_on="0.0.0.0"):
    return [one.host for one in own_addresses(listening_on)]


def test_the_default_route_s_address_comes_first():
    with laptop({"eth0": "192.168.1.2", "eth1": "10.0.0.2", "wlan0": "172.20.10.2"}, [("eth1", 700), ("wlan0", 600)]):
        assert hosts() == ["172.20.10.2", "192.168.1.2", "10.0.0.2"]


def test_with_no_default_route_a_real_adapter_beats_a_virtual_one():
    with laptop(WIFI | {"eth0": "169.254.3.4"}):
        assert hosts() == ["192.168.8.20", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize(("failure", "first"), [(None, "10.0.0.2"), (OSError("no route"), "192.168.1.2")])
def test_on_windows_the_route_is_looked_up_with_nothing_sent(failure, first):
    probe = mock.Mock(spec=["connect", "getsockname"])
    probe.connect.side_effect, probe.getsockname.return_value = failure, ("10.0.0.2", 50000)
    with (
        laptop({"Ethernet": "192.168.1.2", "Wi-Fi": "10.0.0.2"}),
        mock.patch("tutor.ops.network.sys", platform="win32"),
        mock.patch("tutor.ops.network.socket") as sockets,
    ):
        sockets.socket.return_value.__enter__.return_value = probe
        assert hosts()[0] == first

    sockets.socket.assert_called_once_with(sockets.AF_INET, sockets.SOCK_DGRAM)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ([], r"Phones on this network: http://192\.168\.8\.20:\d+/ or http://192\.168\.56\.1:"),
        (["--host", "192.168.56.1"], r"Phones on this network: http://192\.168\.56\.1:\d+/\n"),
        (["--host", "fd00::20"], r"Phones on this network: http://\[fd00::20\]:\d+/\n"),
        (["--host", "[::]"], r"(?s)is at http://\[::1\]:.*Phones on this network: http://\[fd00::20\]:\d+/\n"),
        (["--host", "127.0.0.1"], "No phone can reach 127.0.0.1"),
    ],
)
def test_serve_names_only_addresses_that_it_listens_on(own_settings, options, said):
    with (
        laptop(WIFI | {"wlan1": "fd00::20", "wlan2": "fe80::1"}, [("wlan0", 600)]),
        mock.patch("tutor.ops.management.commands.serve._check_free"),
    ):
        assert re.search(said, serve_in_name("--lan", *options)[1])


def test_lan_with_no_network_says_so(own_settings):
    with laptop({"lo": "127.0.0.1"}):
        assert "on no network" in serve_in_name("--lan")[1]


def test_a_host_that_is_not_this_computer_s_is_named(own_settings):
    failure = OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")
    with (
        mock.patch("tutor.ops.management.commands.serve.socket", EAI_NONAME=-2) as sockets,
        pytest.raises(CommandError, match="not one of this computer's addresses"),
    ):
        sockets.create_server.side_effect = failure
        serve_in_name("--lan", "--host", "192.168.8.99")


@pytest.fixture
def in_a_classroom(own_settings):
    own_settings.LAN, own_settings.LAN_URL, own_settings.ALLOWED_HOSTS = True, "http://192.168.8.20:80", ["*"]
    with laptop(WIFI, [("wlan0", 600)]), mock.patch("tutor.ops.management.commands.serve._check_free"):
        yield


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1", "[::1]", "0.0.0.0:8000"])
def test_a_page_on_the_laptop_itself_names_the_network_s_address(in_a_classroom, rf, host):
    assert address(rf.get("/", HTTP_HOST=host), "/join/") == "http://192.168.8.20:80/join/"


def test_an_instructor_s_choice_stands_until_the_laptop_loses_that_address(in_a_classroom, instructor, client_for, rf):
    client, chosen = client_for(instructor), "http://192.168.56.1:80"
    assert "192.168.56.1 (vboxnet0)" in client.get(reverse("room-address")).text

    response = client.post(f"{reverse('room-address')}?next=/classes/", {"address": chosen})

    assert response["Location"] == "/classes/"
    assert address(rf.get("/"), "/") == f"{chosen}/"
    assert f"network: {chosen}/ or" in serve_in_name("--lan", "--port", 80)[1]
    with laptop({"wlan0": "10.0.0.2"}):
        serve_in_name("--lan", "--port", 80)
    assert address(rf.get("/", HTTP_HOST="localhost"), "/") == "http://10.0.0.2:80/"


def test_only_an_instructor_chooses_and_only_among_the_laptop_s_own(
    in_a_classroom, trainee, instructor, client_for, rf
):
    url = reverse("room-address")

    assert client_for(trainee).post(url, {"address": "http://192.168.56.1:80"}).status_code == 403
    assert "no longer has" in client_for(instructor).post(url, {"address": "http://example.org"}).text
    assert address(rf.get("/", HTTP_HOST="localhost"), "/") == "http://192.168.8.20:80/"
