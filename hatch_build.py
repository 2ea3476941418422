"""The build hook: bundles the browser client, and compiles the engine with mypyc."""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SCRIPTS = Path(__file__).parent / "scripts"
# A hook is loaded by its path, so it cannot import its neighbours.
node = runpy.run_path(str(SCRIPTS / "node.py"))


class BuildHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return node["requirements"]()

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        web = Path(self.root, "web")
        node["install_packages"](web, for_tests=False)
        node["npm"](web, "run", "--silent", "build")
        # Compiled files never enter src/, where a stale one would shadow an edit.
        self.workshop = tempfile.TemporaryDirectory()
        if version != "editable" and not os.environ.get("FIFTHSTRAIN_INTERPRETED"):
            extensions = compile_engine(Path(self.root, "src"), Path(self.workshop.name))
            build_data["force_include"] |= extensions
            build_data["pure_python"] = not extensions
            build_data["infer_tag"] = bool(extensions)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.workshop.cleanup()


def compile_engine(source: Path, workshop: Path) -> dict[str, str]:
    """Each compiled file with its place in the wheel; none where there is no C compiler."""
    package = shutil.copytree(source / "fifthstrain", workshop / "fifthstrain")
    command = [sys.executable, SCRIPTS / "compiler.py", "build"]
    done = subprocess.run(command, cwd=workshop, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        sys.stderr.buffer.write(done.stdout)
        sys.exit(
            "Compiling the engine failed; the cause is above. To install it uncompiled, with bots "
            "that think 40 times as long, set the environment variable FIFTHSTRAIN_INTERPRETED=1."
        )
    built = list(package.rglob(f"*{sysconfig.get_config_var('EXT_SUFFIX')}"))
    if not built:
        print("No C compiler with Python's headers was found, so bots will be slow.", flush=True)
    return {str(file): file.relative_to(workshop).as_posix() for file in built}
