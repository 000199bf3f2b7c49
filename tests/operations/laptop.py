"""A laptop whose adapters and routes are made up, and `serve` up to the moment when it would listen."""

import os
from contextlib import contextmanager
from io import StringIO
from unittest import mock

import ifaddr
from django.core.management import call_command

from tests.driving.server import free_port

WIFI = {"docker0": "172.17.0.1", "lo": "127.0.0.1", "vboxnet0": "192.168.56.1", "wlan0": "192.168.8.20"}


@contextmanager
def laptop(adapters, default_routes=()):
    """Each default route is an adapter and its metric."""
    lines = ["Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT"]
    lines += [f"{name} 0008A8C0 00000000 0001 0 0 0 00FFFFFF 0 0 0" for name in adapters]
    lines += [f"{name} 00000000 0108A8C0 0003 0 0 {metric} 00000000 0 0 0" for name, metric in default_routes]
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP((host, 0, 0) if ":" in host else host, 24, name)])
        for name, host in adapters.items()
    ]
    with (
        mock.patch("ifaddr.get_adapters", return_value=found),
        mock.patch("tutor.ops.network.sys", platform="linux"),
        mock.patch("tutor.ops.network._ROUTING_TABLE", read_text=lambda: "\n".join(lines)),
    ):
        yield


def serve_in_name(*options):
    """What it would give uvicorn, and what it prints."""
    with (
        mock.patch("uvicorn.run") as run,
        mock.patch("tutor.ops.management.commands.serve.prepare_static_files"),
        mock.patch.dict(os.environ),
    ):
        call_command("serve", "--port", free_port(), *options, stdout=(out := StringIO()))
    return run.call_args.kwargs, out.getvalue()
