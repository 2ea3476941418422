"""The static site, built by its script and handed out by a file server that knows nothing of it."""

import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from browser.rig import copy_sources

ROOT = Path(__file__).parents[2]
SCRIPT = ROOT / "scripts/project.py"
SUB_PATH = "games/fifth-strain"
# In milliseconds. On a busy machine, a browser can take a minute to start Python.
PATIENCE_FOR_PYTHON = 180_000


def build_site(www, relays=()):
    flags = [f"--relay={url}" for url in relays]
    subprocess.run([sys.executable, SCRIPT, "site", www / SUB_PATH, *flags], check=True)
    return www


def build_next_version(folder, old, new):
    """From a copy of the sources in which one English text differs, and so Python's files too."""
    from site_python import compile_engine, download_wheels  # Only pytest has scripts/ on its path.

    copy_sources(folder)
    texts = folder / "src/fifthstrain/locales/en/page.json"
    texts.write_text(texts.read_text("utf-8").replace(old, new), "utf-8")
    python = download_wheels(), compile_engine()
    www = folder / "www"
    subprocess.run(["node", folder / "web/site/build.js", www / SUB_PATH, *python], check=True)
    return www


class FileHost:
    """On a free loopback port, which it keeps when it is stopped and started again."""

    def __init__(self, www):
        self.www, self.port, self.asked = www, 0, []
        self.cut_off = None
        """Of a file whose path has this word, only the first half is sent."""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/{SUB_PATH}/"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(Handler, self))
        self.server.handle_error = lambda *_: None  # Browsers hang up as they please.
        self.port = self.server.server_port
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *connection):
        self.host = host
        super().__init__(*connection, directory=host.www)

    def log_request(self, code="-", size="-"):
        self.host.asked.append((self.path, code))

    def log_message(self, *_):
        pass

    def copyfile(self, source, outputfile):
        contents = source.read()
        is_cut = self.host.cut_off and self.host.cut_off in self.path
        outputfile.write(contents[: len(contents) // 2] if is_cut else contents)
