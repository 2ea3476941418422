"""Packs Python's files for the browser. build.js runs this in Pyodide, whose bytecode it writes.

Compiling is most of the time that an import takes, so no source is shipped.
"""

import io
import marshal
import re
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

UNUSED = re.compile(
    r"(^|/)__pycache__/|\.(pyi|typed)$|^pydantic/v1/|^librt/(?!strings|vecs)\w+\.cpython"
    r"|^(_pyrepl|multiprocessing|unittest|wsgiref|xml|xmlrpc)/"
    r"|^(bdb|doctest|ftplib|imaplib|mailbox|optparse|pdb|pickletools|pydoc|smtplib)\.py$"
    r"|^fifthstrain/(server|cli|env|training|art)/|/matrix_loops\.py$"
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
    """Without dates, so that the same files give the same bytes.

    Each file is compressed by itself, since a browser holds several copies of a pack as it starts.
    """
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in sorted(files):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


def unzipped(*archives):
    for path in archives:
        with ZipFile(path) as archive:
            yield from ((n, archive.read(n)) for n in archive.namelist() if not n.endswith("/"))


def wheels():
    return unzipped(*sorted(Path("/wheels").glob("*.whl")))


def files_in(folder):
    paths = [path for path in Path(folder, "fifthstrain").rglob("*") if path.is_file()]
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def interpreter():
    return Path("/pyodide/pyodide.asm.wasm").read_bytes()


def stdlib():
    return zipped(compiled(unzipped("/pyodide/python_stdlib.zip"), optimize=2))


def libraries():
    return zipped(compiled(wheels(), optimize=2))


def game():
    """A module that has been compiled is there in no other form."""
    sources, engine = files_in("/src"), files_in("/engine")
    for name in engine:
        sources.pop(name.partition(".")[0] + ".py", None)
    return zipped(compiled((sources | engine).items(), optimize=0))


def licences():
    return "\n\n".join(
        f"{name}\n\n{data.decode()}" for name, data in wheels() if LICENCE.search(name)
    )
