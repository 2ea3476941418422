"""What the browser tests run on: a server, a browser and screens of several sizes."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
from browser.chromium import find_chromium
from playwright.sync_api import sync_playwright

WEB = Path(__file__).parents[2] / "web"
PATIENCE = 60_000

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "is_mobile": True}
PHONE = {**TABLET, "viewport": {"width": 360, "height": 680}}
PHONE_SIDEWAYS = {**TABLET, "viewport": {"width": 680, "height": 360}}

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
BUNDLE = """require("esbuild").buildSync({
  entryPoints: [process.argv[1]], bundle: true, globalName: "imported",
  define: {LANGUAGES: '["en"]', IS_SITE: "false"}, logLevel: "error",
})"""


def need(thing, what):
    """Skip a test for lack of a tool, except where every test has to run."""
    if thing:
        return thing
    message = f"this needs {what}"
    if os.environ.get("CI") or os.environ.get("FIFTHSTRAIN_REQUIRE_BROWSER"):
        pytest.fail(message)
    pytest.skip(message)


def installed(*names):
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, *flags):
    """The shell opens no window, which in Chromium costs as much as a short test."""
    path = installed("chromium-headless-shell") or find_chromium(playwright.chromium)
    return path and playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])


def launch_profile(chromium, folder, **options):
    """A whole browser, which can install a site and keeps what it stores in this folder."""
    path = find_chromium(chromium)
    return chromium.launch_persistent_context(folder, executable_path=path, args=QUIET, **options)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def copy_sources(folder):
    """To be edited and built there."""
    built = shutil.ignore_patterns("node_modules", "static", "__pycache__")
    for part in ("src", "web"):
        shutil.copytree(WEB.parent / part, folder / part, ignore=built)
    for part in ("web/node_modules", "web/site/node_modules"):
        (folder / part).symlink_to(WEB.parent / part)


@cache
def bundled(module):
    need(shutil.which("node") and (WEB / "node_modules").exists(), "Node.js and `npm ci` in web/")
    return subprocess.check_output(["node", "-e", BUNDLE, module], cwd=WEB, encoding="utf-8")


def import_module(page, module):
    """A module of the client, by its path in web/. The page then has it as `imported`."""
    page.evaluate(f"{bundled(module)}; window.imported = imported; 0")


class Server:
    """`fifthstrain serve` on a free loopback port, which it keeps across a restart."""

    def __init__(self, data, *flags):
        self.port, self.data, self.flags = free_port(), data, flags
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        serve = ["serve", "--port", str(self.port), "--data", str(self.data), *self.flags]
        self.process = subprocess.Popen([sys.executable, "-m", "fifthstrain", *serve])
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + PATIENCE / 1000
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                direct.open(f"{self.url}/healthz").close()
            except OSError:
                time.sleep(0.1)
            else:
                return
        self.stop()
        raise RuntimeError("the server did not start")

    def stop(self):
        self.process.terminate()
        self.process.wait()


@contextmanager
def browser_and_server():
    """For a script, which has no fixtures. The server's games are thrown away afterwards."""
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data) as server,
        sync_playwright() as playwright,
    ):
        yield launch(playwright), server
