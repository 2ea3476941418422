"""`build` compiles the copy of the package in the current folder; `find` looks for a C compiler."""

import ast
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from Cython.Build import cythonize
from mypyc.build import mypycify
from setuptools import Extension, setup

PACKAGE = Path("fifthstrain")
COMPILED = [
    "rules/*.py",
    "game/chronicle.py",
    "game/describe.py",
    "game/game.py",
    "game/history.py",
    "game/view.py",
    "knowledge/*.py",
    "bots/core/*.py",
    "bots/search/*.py",
    "bots/network/*.py",
    "env/agent_table.py",
    "env/decision_queue.py",
    "env/observation.py",
    "env/rewards.py",
    "env/steps.py",
]
# Pydantic cannot read a compiled schema, and the model spends its time in the loops.
INTERPRETED = {"__init__.py", "schema.py", "model.py", "weights.py"}
MATRICES = PACKAGE / "bots/network/matrices.py"
LOOPS = MATRICES.with_name("matrix_loops.py")
"""Cython compiles these in its place."""
# A fused multiply-add rounds differently, and a seed must give the same game everywhere.
# Hidden functions can be inlined.
C_FLAGS = ["-O3", "-ffp-contract=off", "-fvisibility=hidden"]
PUBLIC_CLASSES = {
    "Action": "rules/action.py",
    "Game": "game/game.py",
    "Knowledge": "knowledge/knowledge.py",
    "View": "game/view.py",
}
MYPY_FLAGS = ["--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent"]
WIDER = """
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 6
#define WIDER __attribute__((target_clones("avx2", "default")))
#else
#define WIDER
#endif
"""

PROBE_C = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"
PROBE_SETUP = """
import sys
from setuptools import Distribution, Extension, errors
try:
    Distribution({"ext_modules": [Extension("probe", ["probe.c"])]}).run_command("build_ext")
except (errors.CCompilerError, errors.PlatformError):
    sys.exit(3)
"""


def has_compiler() -> bool:
    """One that builds an empty extension, which takes Python's headers too."""
    # A mistake in the user's own flags must not pass for a missing compiler.
    flags = {"CFLAGS", "CPPFLAGS", "LDFLAGS"}
    plain = {name: value for name, value in os.environ.items() if name not in flags}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "probe.c").write_text(PROBE_C, "utf-8")
        command = [sys.executable, "-c", PROBE_SETUP]
        probe = subprocess.run(command, cwd=folder, env=plain, capture_output=True)
    if probe.returncode not in (0, 3):
        sys.exit(probe.stderr.decode("utf-8", "replace") or "Looking for a C compiler failed.")
    return probe.returncode == 0


def modules() -> list[str]:
    found = []
    for pattern in COMPILED:
        if not (files := sorted(set(PACKAGE.glob(pattern)) - {MATRICES, LOOPS})):
            sys.exit(f"{pattern} is to be compiled, but there is no such file.")
        found += [file.as_posix() for file in files if file.name not in INTERPRETED]
    return found


def translate(sources: list[str]) -> list[Extension]:
    """To C. The first extension holds all that mypyc has written."""
    engine = mypycify(MYPY_FLAGS + sources, debug_level="0", group_name="fifthstrain.compiled")
    generated = Path(engine[0].sources[0])
    generated.write_text(without_stray_trashcans(generated.read_text("utf-8")), "utf-8")
    loops = Extension(".".join(MATRICES.with_suffix("").parts), [str(LOOPS)])
    return [*engine, *cythonize(loops, quiet=True)]


def build() -> None:
    if not has_compiler():
        return
    extensions = translate(modules())
    if sys.platform != "win32":
        for extension in extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS, "-fno-plt"]
    generated = Path(extensions[0].sources[0])
    code = generated.read_text("utf-8")
    for name, file in PUBLIC_CLASSES.items():
        code = with_docstrings(code, name, (PACKAGE / file).read_text("utf-8"))
    generated.write_text(code, "utf-8")
    loops = Path(extensions[-1].sources[0])
    loops.write_text(with_wider_vectors(loops.read_text("utf-8")), "utf-8")
    arguments = ["--quiet", "build_ext", "--inplace"]
    setup(name="fifthstrain", packages=[], ext_modules=extensions, script_args=arguments)


def without_stray_trashcans(code: str) -> str:
    """Deep in a chain of objects that are being freed, CPython's trashcan puts the next one aside.

    It links them through the collector's header, which an acyclic class lacks. mypyc uses the
    trashcan for those too, and it would write in front of the object.
    """
    stray = r"(\{\n) +CPy_TRASHCAN_BEGIN\(.*\n((?:.*\n)*?) +CPy_TRASHCAN_END\(.*\n"
    mended, count = re.subn(stray, r"\1\2", code)
    if not count:
        sys.exit("mypyc's C has no stray trashcan any more, or writes it in another way.")
    return mended


def with_wider_vectors(code: str) -> str:
    """Each loop is also compiled for AVX2, which the loader picks on a processor that has it."""
    marked, count = re.subn(r"(?m)^(?=static PyObject \*__pyx_pf_)", "WIDER ", code)
    if not count:
        sys.exit("Cython's C names its functions in another way now.")
    return marked.replace('#include "Python.h"\n', f'#include "Python.h"\n{WIDER}', 1)


def with_docstrings(code: str, name: str, source: str) -> str:
    """mypyc drops them, and a compiled method takes none later, so they are written into its C."""
    classes = {node.name: node for node in ast.parse(source).body if isinstance(node, ast.ClassDef)}
    owner = classes[name]
    methods = [node for node in owner.body if isinstance(node, ast.FunctionDef)]
    nodes: list[ast.ClassDef | ast.FunctionDef] = [owner, *methods]
    tables = only_match(rf"(?s)PyGetSetDef (\w+_)?{name}_getseters.*?\.tp_doc.*?\n", code, name)
    patched = tables[0]
    for node in nodes:
        if not node.name.startswith("_") and (text := ast.get_docstring(node)):
            literal = '"' + "".join(f"\\{byte:03o}" for byte in text.encode("utf-8")) + '"'
            after_signature = rf'PyDoc_STR\("{node.name}\((?:[^"\\]|\\.)*--\\n\\n"()'
            of_property = rf'\{{"{node.name}",\s+\(getter\)\w+,\s+NULL, (NULL)'
            place = only_match(f"{after_signature}|{of_property}", patched, f"{name}.{node.name}")
            start, end = place.span(1 if place[1] is not None else 2)
            patched = patched[:start] + literal + patched[end:]
    return code[: tables.start()] + patched + code[tables.end() :]


def only_match(pattern: str, code: str, what: str) -> re.Match[str]:
    found = list(re.finditer(pattern, code))
    if len(found) != 1:
        sys.exit(f"mypyc's C has {len(found)} places for the docstring of {what}, instead of one.")
    return found[0]


if __name__ == "__main__":
    if sys.argv[1:] == ["build"]:
        build()
    else:
        sys.exit(not has_compiler())
