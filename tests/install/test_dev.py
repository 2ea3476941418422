"""The development server, on a copy of the sources."""

import os
import shutil
import subprocess
import sys

from browser.rig import PATIENCE, WEB, copy_sources, free_port, need
from playwright.sync_api import expect


def test_an_open_page_follows_the_client_and_the_texts(browser, tmp_path):
    need(shutil.which("node") and (WEB / "node_modules").exists(), "Node.js and `npm ci` in web/")
    copy_sources(tmp_path)
    port = free_port()
    serve = [sys.executable, "-m", "fifthstrain", "serve", "--port", str(port), "--data", "data"]
    settings = os.environ | {"PYTHONPATH": str(tmp_path / "src")}
    command = ["node", "web/dev.js", *serve]
    with subprocess.Popen(command, cwd=tmp_path, env=settings, stdout=subprocess.PIPE) as dev:
        try:
            assert any(str(port).encode() in line for line in dev.stdout)
            with browser.new_context(locale="en") as context:
                page = context.new_page()
                page.goto(f"http://127.0.0.1:{port}", timeout=PATIENCE)
                edit(
                    tmp_path / "web/src/served.ts", lambda code: code + "document.body.id = 'new';"
                )
                expect(page.locator("body#new")).to_be_attached()
                texts = tmp_path / "src/fifthstrain/locales/en/page.json"
                edit(texts, lambda json: json.replace('": "', '": "Lately '))
                expect(page.locator("body")).to_contain_text("Lately")
        finally:
            dev.terminate()


def edit(file, change):
    """As many editors save: by putting a new file in the old one's place."""
    draft = file.with_name(f".{file.name}")
    draft.write_text(change(file.read_text("utf-8")), "utf-8")
    draft.replace(file)
