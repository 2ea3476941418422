"""What `project.py` can do."""

import os
import subprocess
import sys
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import node
from installing import (
    ROOT,
    VENV,
    call,
    install,
    provide_libraries,
    provide_node_packages,
    succeeds,
)
from lock import lock
from relay_list import or_the_usual, relay
from site_python import compile_engine, download_wheels

# Three, since browser tests wait for much of their time.
PYTEST = [str(VENV.python), "-m", "pytest", "--quiet", "--numprocesses=3", "--dist=worksteal"]
FIFTHSTRAIN = [str(VENV.python), "-m", "fifthstrain"]
# The tests of what mypyc compiles, which are run interpreted as well.
OF_COMPILED_CODE = ["tests/engine", "tests/knowledge", "tests/bots", "tests/env"]
FROM_SOURCE = {"PYTHONPATH": str(ROOT / "src"), "FIFTHSTRAIN_INTERPRETED": "1"}


def become(*command: str, **environment: str) -> None:
    """So that a signal reaches the server itself. Windows cannot replace a process."""
    if os.name == "nt":
        sys.exit(subprocess.call(command, env=os.environ | environment))
    os.execvpe(command[0], command, os.environ | environment)


def run(arguments: list[str]) -> None:
    install(for_tests=False)
    first = arguments[0] if arguments else ""
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments = ["serve", *arguments]
    become(*FIFTHSTRAIN, *arguments)


def dev(arguments: list[str]) -> None:
    """Serves straight from the sources, and keeps its games apart from the real ones."""
    provide_libraries(for_tests=False)
    provide_node_packages(for_tests=False)
    if not any(word.partition("=")[0] == "--data" for word in arguments):
        arguments = [*arguments, "--data", str(ROOT / "build/dev-data")]
    # The `node` that pip installs is a wrapper, which would pass no signal on.
    itself = subprocess.check_output(["node", "--print", "process.execPath"], encoding="utf-8")
    become(
        itself.strip(), str(ROOT / "web/dev.js"), *FIFTHSTRAIN, "serve", *arguments, **FROM_SOURCE
    )


def test(arguments: list[str]) -> None:
    """With arguments, only pytest runs, and gets them."""
    provide_node_packages(for_tests=True)
    with ThreadPoolExecutor() as beside:
        if not arguments:
            # Or else each worker would compile for it. If this fails, the site's tests say why.
            beside.submit(succeeds, sys.executable, "scripts/project.py", "site", "build/tested")
        install(for_tests=True, meanwhile=(lambda: None) if arguments else test_from_source)
    call(VENV.python, "tests/browser/chromium.py")
    print("As installed:", flush=True)
    call(*PYTEST, *arguments, PYTHONPATH="")


def test_from_source() -> None:
    for folder in ("web", "web/site"):
        node.npm(ROOT / folder, "test")
    print("Interpreted:", flush=True)
    call(*PYTEST, *OF_COMPILED_CODE, **FROM_SOURCE)


def lint(arguments: list[str]) -> None:
    provide_libraries(for_tests=True)
    provide_node_packages(for_tests=True)
    call(VENV.bin / "ruff", "check", *arguments)
    call(VENV.bin / "ruff", "format", "--check")
    call(VENV.bin / "mypy")
    call(VENV.bin / "lint-imports", **FROM_SOURCE)
    for folder in ("web", "web/site"):
        node.npm(ROOT / folder, "run", "check")


def site(arguments: list[str]) -> None:
    parser = ArgumentParser("scripts/site", description="Write the static site.")
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    about = "a Nostr relay for play with friends, in place of the usual ones; may be repeated"
    parser.add_argument("--relay", metavar="URL", type=relay, action="append", help=about)
    given = parser.parse_args(arguments)
    folder = given.folder.resolve()
    flags = [f"--relay={url}" for url in or_the_usual(given.relay)]
    is_taken = folder.is_file() or any(folder.glob("[!.]*"))
    if is_taken and not (folder / "offline.js").exists():
        sys.exit(f"{folder} holds other things. Name a new or empty folder, or an earlier site.")
    provide_node_packages(for_tests=False)
    call("node", "web/site/build.js", *flags, folder, download_wheels(), compile_engine())


def relays(arguments: list[str]) -> None:
    parser = ArgumentParser("scripts/relays", description="Try which Nostr relays will do.")
    parser.add_argument("urls", metavar="URL", type=relay, nargs="*", help="or else the usual ones")
    urls = or_the_usual(parser.parse_args(arguments).urls)
    provide_node_packages(for_tests=False)
    become("node", str(ROOT / "web/site/try-relays.js"), *urls)


def main(arguments: list[str]) -> None:
    tasks = {task.__name__: task for task in (run, dev, test, lint, site, relays, lock)}
    if not arguments or arguments[0] not in tasks:
        sys.exit(f"usage: project.py {'|'.join(tasks)} [ARGUMENT ...]")
    try:
        tasks[arguments[0]](arguments[1:])
    except KeyboardInterrupt:
        sys.exit(130)
