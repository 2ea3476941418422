"""Set up what is needed in the checkout, then `run`, `test`, `lint` or build the `site`."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
STAMP = VENV / "installed-from"
SOURCES = ["src", "web", "pyproject.toml", "constraints.txt", "hatch_build.py"]
BUILT = {"__pycache__", "node_modules", "static"}
NPM = "npm.cmd" if os.name == "nt" else "npm"
PIP = [PYTHON, "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt"]
FOR_PYODIDE = [
    "--platform=pyemscripten_2026_0_wasm32",
    "--python-version=3.14",
    "--ignore-requires-python",
    "--only-binary=:all:",
    "--no-deps",
    "--disable-pip-version-check",
]
# The tests of what mypyc compiles, which are run interpreted as well.
OF_COMPILED_CODE = ["tests/engine", "tests/knowledge", "tests/bots", "tests/env"]


def call(*command, **environment):
    if status := subprocess.call(command, cwd=ROOT, env={**os.environ, **environment}):
        sys.exit(status)


def fingerprint():
    digest = hashlib.sha256()
    for source in SOURCES:
        for folder, folders, names in os.walk(ROOT / source):
            folders[:] = sorted(set(folders) - BUILT)
            for name in sorted(names):
                digest.update(name.encode() + Path(folder, name).read_bytes())
        if (ROOT / source).is_file():
            digest.update((ROOT / source).read_bytes())
    return digest.hexdigest()


def install(for_tests):
    """A real install, not an editable one, since only that is compiled."""
    stamp = fingerprint() + (" with tools" if for_tests else "")
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text().startswith(stamp):
        return
    print("Installing into .venv, which takes a minute or two ...", flush=True)
    if not PYTHON.exists() or subprocess.run([*PIP[:3], "-V"], capture_output=True).returncode:
        call(sys.executable, "-m", "venv", "--clear", VENV)
    call(*PIP, ".[dev,rl,cluster]" if for_tests else ".")
    # OpenSpiel has no wheel for some platforms. Its tests then say that they were skipped.
    if for_tests:
        subprocess.call([*PIP, "--only-binary=:all:", "open-spiel"], cwd=ROOT)
    STAMP.write_text(stamp)


def run(arguments):
    install(for_tests=False)
    if (
        arguments
        and arguments[0].startswith("-")
        and arguments[0] not in ("-h", "--help", "--version")
    ):
        arguments = ["serve", *arguments]
    command = [str(PYTHON), "-m", "fifthstrain", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def test(arguments):
    install(for_tests=True)
    if shutil.which(NPM):
        install_node_packages()  # Here, since tests that run side by side would do it at once.
    pytest = [PYTHON, "-m", "pytest", "--quiet", "--numprocesses=2", "--dist=worksteal"]
    if not arguments:
        print("Interpreted:", flush=True)
        call(*pytest, *OF_COMPILED_CODE, PYTHONPATH=str(ROOT / "src"))
        print("As installed:", flush=True)
    call(*pytest, *arguments, PYTHONPATH="")


def lint(arguments):
    install(for_tests=True)
    call(BIN / "ruff", "check", *arguments)
    call(BIN / "ruff", "format", "--check")
    call(BIN / "mypy")
    call(BIN / "lint-imports", PYTHONPATH=str(ROOT / "src"))
    install_node_packages()
    call(NPM, "--prefix", "web", "run", "check")
    call(NPM, "--prefix", "web/site", "run", "check")


def install_node_packages():
    for folder in ("web", "web/site"):
        if subprocess.run([NPM, "ls"], cwd=ROOT / folder, capture_output=True).returncode:
            call(NPM, "--prefix", folder, "ci", "--no-audit", "--no-fund")


def download_wheels():
    """For Python in the browser. The project itself need not be installed for its site."""
    wanted = ROOT / "web/site/wheels.txt"
    wheels = ROOT / "build/wheels" / hashlib.sha256(wanted.read_bytes()).hexdigest()[:12]
    if not wheels.exists():
        wheels.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=wheels.parent) as workshop:
            call(sys.executable, "-m", "venv", workshop)
            python, arrived = Path(workshop, PYTHON.relative_to(VENV)), Path(workshop, "wheels")
            call(python, "-m", "pip", "download", *FOR_PYODIDE, "-qr", wanted, "--dest", arrived)
            if not wheels.exists():  # Another build may have been faster.
                arrived.rename(wheels)
    return wheels


def site(arguments):
    if len(arguments) != 1 or arguments[0].startswith("-"):
        sys.exit("usage: scripts/site FOLDER")
    folder = Path(arguments[0]).resolve()
    is_taken = folder.is_file() or any(folder.glob("[!.]*"))
    if is_taken and not (folder / "offline.js").exists():
        sys.exit(f"{folder} holds other things. Name a new or empty folder, or an earlier site.")
    if not shutil.which(NPM):
        sys.exit("Building the site needs Node.js 20 or newer, with npm.")
    install_node_packages()
    call("node", "web/site/build.js", folder, download_wheels())


if __name__ == "__main__":
    tasks = {"run": run, "test": test, "lint": lint, "site": site}
    if sys.version_info < (3, 11):  # noqa: UP036 - this may be started by any Python
        sys.exit(f"Fifth Strain needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if len(sys.argv) < 2 or sys.argv[1] not in tasks:
        sys.exit("usage: project.py run|test|lint|site [ARGUMENT ...]")
    try:
        tasks[sys.argv[1]](sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
