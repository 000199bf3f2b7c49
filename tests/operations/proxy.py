"""nginx with the configuration that docs/guides/deployment.md prints."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager

from django.conf import settings

from tests.operations.tools import require, wait_until

_AROUND = """
daemon off; master_process off; pid nginx.pid;
events {{}}
http {{
    access_log /dev/stdout;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    {}
}}
"""


def find_nginx():
    require(shutil.which("openssl"), "openssl")
    return require(shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin"), "nginx")


@contextmanager
def nginx(folder, port, plain_port, first, second):
    """Gives a TLS context that trusts it. Its log is nginx.log in the folder."""
    config = re.search(r"```nginx\n(.*?)```", (settings.ASSETS / "docs/guides/deployment.md").read_text(), re.DOTALL)[1]
    ours = {"listen 443": f"listen 127.0.0.1:{port}", ":8001;": f":{first.port};", ":8002;": f":{second.port};"}
    ours |= {"listen 80;": f"listen 127.0.0.1:{plain_port};", "https://stud.example.org": f"https://127.0.0.1:{port}"}
    ours |= {"stud.example.org": "127.0.0.1", "/etc/ssl/stud-tutor": str(folder)}
    for printed, used in ours.items():
        assert printed in config
        config = config.replace(printed, used)
    (folder / "nginx.conf").write_text(_AROUND.format(config))
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    with (folder / "nginx.log").open("a") as log:
        command = [find_nginx(), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        process = subprocess.Popen(command, stdout=log, stderr=log)
    try:
        wait_until(lambda: process.poll() is not None or _listens(port))
        assert process.poll() is None, (folder / "nginx.log").read_text()
        yield ssl.create_default_context(cafile=folder / "fullchain.pem")
    finally:
        process.kill()
        process.wait()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
