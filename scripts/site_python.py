"""What Python in the browser needs, kept in build/: wheels, and the engine as WebAssembly."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from installing import LOCK, PROJECT, ROOT, Venv, call, fingerprint, say

BUILD = ROOT / "build"
PYTHON = "3.14"  # Pyodide's
FOR_PYODIDE = [
    "--platform=pyemscripten_2026_0_wasm32",
    f"--python-version={PYTHON}",
    "--ignore-requires-python",
    "--only-binary=:all:",
    "--no-deps",
]
# From conda-forge. mypyc writes C for the Python that runs it, and that C needs its headers.
TOOLCHAIN = ["emscripten=4.0.9", f"python={PYTHON}", "pip"]
FETCH = """
import asyncio, sys
from rattler import VirtualPackage, install, solve
async def fetch(prefix, *wanted):
    found = await solve(["conda-forge"], wanted, virtual_packages=VirtualPackage.detect())
    await install(found, prefix, show_progress=False)
try:
    asyncio.run(fetch(*sys.argv[1:]))
except Exception as error:
    sys.exit(f"The site's compiler could not be fetched from conda-forge: {error}")
"""
# All that compiled modules import, since a constant of theirs is compiled in.
ENGINE = [
    *(f"src/fifthstrain/{folder}" for folder in ("rules", "game", "knowledge")),
    *(f"src/fifthstrain/bots/{folder}" for folder in ("core", "network", "parameters", "search")),
    *("scripts/compiler.py", "scripts/cross_compiler.py", "web/site/package.json", LOCK),
]


def kept(kind: str, sources: list[str], make: Callable[[Path], None]) -> Path:
    """A folder that is made once for these sources, and that no build sees half made."""
    folder = BUILD / kind / fingerprint(sources)[:12]
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as workshop:
            make(made := Path(workshop, "made"))
            if not folder.exists():  # Another build may have been faster.
                made.rename(folder)
    return folder


def download_wheels() -> Path:
    """The project itself need not be installed for its site."""

    def download(folder: Path) -> None:
        venv = Venv(folder.with_name("venv"))
        venv.create()
        call(*venv.pip("download", *FOR_PYODIDE, "-r", "web/site/wheels.txt", "--dest", folder))

    return kept("wheels", ["web/site/wheels.txt"], download)


def provide_toolchain() -> Venv:
    toolchain = Venv(BUILD / "emscripten")
    if not toolchain.has("toolchain", " ".join(TOOLCHAIN)):
        say("Fetching Emscripten from conda-forge, about 450 MB ...")
        fetcher = Venv(BUILD / "fetcher")
        fetcher.provide("client for conda-forge", ["py-rattler"])
        call(fetcher.python, "-c", FETCH, toolchain.folder, *TOOLCHAIN)
        toolchain.note("toolchain", " ".join(TOOLCHAIN))
    toolchain.provide("compilers for the site", PROJECT["build-system"]["requires"])
    return toolchain


def compile_engine() -> Path:
    """A folder of extension modules, laid out as the package is."""

    def cross_compile(folder: Path) -> None:
        toolchain = provide_toolchain()
        say("Compiling the engine for the browser, which takes a minute or two ...")
        path = f"{toolchain.bin}{os.pathsep}{os.environ['PATH']}"
        call(toolchain.python, "scripts/cross_compiler.py", folder, PATH=path)

    return kept("engine", ENGINE, cross_compile)
