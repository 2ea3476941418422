"""Packs Python's files for the browser. build.js runs this in Pyodide, whose bytecode it writes.

Compiling is most of the time that an import takes, so no source is shipped.
"""

import io
import marshal
import re
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

UNUSED = re.compile(
    r"(^|/)(tests|testing|f2py|include|_examples|_pyinstaller|__pycache__)/|^pydantic/v1/"
    r"|^(_pyrepl|unittest|wsgiref|xml|xmlrpc)/|_tests\.cpython|\.(pyi|pxd|a|h|typed)$"
    r"|^numpy/(fft|polynomial|random)/|^fifthstrain/(server|cli|env|training|art)/"
)
LICENCE = re.compile(r"(LICEN[CS]E|COPYING)[^/]*$")


def compiled(files, optimize):
    for name, data in files:
        if UNUSED.search(name):
            continue
        if name.endswith(".py"):
            code = compile(data, name, "exec", optimize=optimize)
            yield f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        else:
            yield name, data


def zipped(files):
    """Without dates, so that the same files give the same bytes. Compression comes later."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in sorted(files):
            archive.writestr(ZipInfo(name), data)
    return buffer.getvalue()


def unzipped(*archives):
    for path in archives:
        with ZipFile(path) as archive:
            yield from ((n, archive.read(n)) for n in archive.namelist() if not n.endswith("/"))


def wheels(numpy):
    paths = sorted(Path("/wheels").glob("*.whl"))
    return [path for path in paths if path.name.startswith("numpy-") == numpy]


def interpreter():
    return Path("/pyodide/pyodide.asm.wasm").read_bytes()


def stdlib():
    return zipped(compiled(unzipped("/pyodide/python_stdlib.zip"), optimize=2))


def libraries():
    return zipped(compiled(unzipped(*wheels(numpy=False)), optimize=2))


def numpy():
    return zipped(compiled(unzipped(*wheels(numpy=True)), optimize=2))


def game():
    paths = [path for path in Path("/src/fifthstrain").rglob("*") if path.is_file()]
    files = [(str(path.relative_to("/src")), path.read_bytes()) for path in paths]
    return zipped(compiled(files, optimize=0))


def licences():
    files = unzipped(*wheels(numpy=False), *wheels(numpy=True))
    return "\n\n".join(f"{name}\n\n{data.decode()}" for name, data in files if LICENCE.search(name))
