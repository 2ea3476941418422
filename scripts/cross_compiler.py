"""Compiles the engine for Pyodide, into the folder that is named. `site_python.py` runs this."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
ASK_PYODIDE = """
import { loadPyodide } from "pyodide";
const ask = "import json, sysconfig; json.dumps(sysconfig.get_config_vars())";
console.log((await loadPyodide()).runPython(ask));
"""
# Vector instructions are in every browser that runs the site. Python's C relies on -fwrapv.
FOR_WASM = ["-msimd128", "-fPIC", "-fwrapv", "-DNDEBUG", "-w"]
# What `emcc -sSIDE_MODULE` passes on. It would then run Binaryen, which is too old for this LLVM.
AS_SIDE_MODULE = [
    "--experimental-pic",
    "--shared",
    "--no-entry",
    "--import-memory",
    "--unresolved-symbols=import-dynamic",
    "--export-dynamic",
    "--export=__wasm_call_ctors",
    "--export-if-defined=__wasm_apply_data_relocs",
    "--strip-all",
]


def pyodide_config() -> dict[str, Any]:
    command = ["node", "--input-type=module", "--eval", ASK_PYODIDE]
    config: dict[str, Any] = json.loads(subprocess.check_output(command, cwd=ROOT / "web/site"))
    if config["py_version_short"] != sysconfig.get_python_version():
        sys.exit(f"Pyodide now has Python {config['py_version_short']}; tell site_python.py.")
    return config


def headers_for(config: dict[str, Any]) -> Path:
    """Pyodide's package has no headers. All but `pyconfig.h` are the same on every system."""
    headers = Path(shutil.copytree(sysconfig.get_path("include"), "include"))
    numbers = {name: value for name, value in config.items() if isinstance(value, int) and value}
    lines = [f"#define {name} {value}\n" for name, value in numbers.items() if name.isidentifier()]
    (headers / "pyconfig.h").write_text("".join(["#define Py_PYCONFIG_H\n", *lines]), "utf-8")
    return headers


def build(out: Path) -> None:
    config = pyodide_config()
    # mypyc reads this as it is imported, and would otherwise write 64-bit sizes.
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = config["SIZEOF_SIZE_T"]
    import compiler

    shutil.copytree(ROOT / "src" / compiler.PACKAGE, compiler.PACKAGE)
    sources = [name for name in compiler.modules() if "/env/" not in name]
    headers = headers_for(config)
    for extension in compiler.translate(sources):
        includes = [f"-I{folder}" for folder in (headers, *extension.include_dirs)]
        objects = [f"{source}.o" for source in extension.sources]
        for source, target in zip(extension.sources, objects, strict=True):
            flags = [*compiler.C_FLAGS, *FOR_WASM, *includes]
            subprocess.run(["emcc", *flags, "-c", source, "-o", target], check=True)
        module = out / (extension.name.replace(".", os.sep) + config["EXT_SUFFIX"])
        module.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["wasm-ld", *AS_SIDE_MODULE, *objects, "-o", module], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as workshop, chdir(workshop):
        try:
            build(Path(sys.argv[1]))
        except subprocess.CalledProcessError as error:
            sys.exit(f"Compiling the engine for the browser failed in {error.cmd[0]}; see above.")
