"""The nginx configuration of the hosting page, with a real nginx and TLS on loopback."""

import json
import re
import shutil
import socket
import ssl
import subprocess
import time
from pathlib import Path

import httpx
import pytest
from server.harness import PATIENCE
from websockets.sync.client import connect

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
HOSTING = Path(__file__).parents[2] / "docs/hosting.md"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.fixture
def proxy(site, tmp_path):
    if not NGINX or not shutil.which("openssl"):
        pytest.skip("nginx or openssl is not installed")
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem "
        "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    block = re.search(r"```nginx\n(.*?)```", HOSTING.read_text("utf-8"), re.DOTALL)[1]
    block = block.replace(":8055", f":{site.port}").replace(
        "listen 443", f"listen 127.0.0.1:{port}"
    )
    folders = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)
    (tmp_path / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
        f"http {{ {folders} {block.replace('/etc/ssl/games', str(tmp_path))} }}"
    )
    with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            while not (tmp_path / "nginx.pid").exists():
                assert nginx.poll() is None
                time.sleep(0.02)
            yield f"127.0.0.1:{port}", ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        finally:
            nginx.kill()


def test_a_game_is_played_through_the_proxy(proxy):
    address, tls = proxy
    origin = f"https://{address}"
    with httpx.Client(verify=tls, trust_env=False, headers={"Origin": origin}) as http:
        seats = {"p1": "random", "p2": "random", "bt": "me"}
        key = http.post(f"{origin}/api/tables", json={"seats": seats}, timeout=PATIENCE).json()
        too_large_by_default = b" " * 2_000_000
        upload = http.post(f"{origin}/api/replays", content=too_large_by_default, timeout=PATIENCE)
        assert upload.json()["reason"]["details"]["cause"] == "the file is empty"
    with connect(f"wss://{address}/ws", ssl=tls, origin=origin, proxy=None) as connection:
        connection.send(json.dumps({"type": "hello", **key}))
        state = json.loads(connection.recv(PATIENCE))["game"]["state"]
        connection.send(
            json.dumps({"type": "play", "state": state, "seat": "bt", "action": "start lima"})
        )
        assert json.loads(connection.recv(PATIENCE))["game"]["table"]["terrorist"]["city"] == "lima"
