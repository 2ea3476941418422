"""Whatever is installed serves the whole game, from any folder."""

import re
import socket
import subprocess
import sys
import time

import httpx


def test_serve(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "fifthstrain", "serve", "--port", str(port), "--data", "data"]
    server = subprocess.Popen(command, cwd=tmp_path)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as web:
            while not is_up(web):
                assert server.poll() is None
                time.sleep(0.1)
            files = re.findall(r'(?:src|href)="(/[^"]+)"', web.get("/").text)
            assert any(file.endswith(".js") for file in files)
            assert {web.get(file).status_code for file in files} == {200}
            assert web.get("/api/texts/de?parts=names").json()["city.milan"] == "Mailand"
            seats = {"p1": "standard", "p2": "standard", "bt": "me"}
            assert web.post("/api/tables", json={"seats": seats}).is_success
    finally:
        server.terminate()
        server.wait()


def is_up(web):
    try:
        return web.get("/healthz").status_code == 200
    except httpx.TransportError:
        return False
