"""The Python that the site runs: Pyodide, and our packages, compiled so that they start quickly."""

import gzip
import io
import json
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from website.python import node, packages, pyodide

DISTRIBUTIONS = packages.DISTRIBUTIONS

_LIBRARY = "python_stdlib.zip"
# Older servers do not know that .mjs is a script.
_AS_THEY_ARE = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
}
_FOR_PROGRAMMERS = ("_pyrepl/", "doctest.", "pdb.", "pydoc.", "wsgiref/", "xmlrpc/")
_FETCHED_AT_START = ("pyodide.asm.wasm", "pyodide-lock.json", "library.zip.gzip", "core.zip.gzip")


def files() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        pyodide.unpack(folder / "pyodide")
        found = {new: (folder / "pyodide" / old).read_bytes() for old, new in _AS_THEY_ARE.items()}
        found |= _compiled(folder)
    start_bytes = sum(len(found[name]) for name in _FETCHED_AT_START)
    found["sizes.js"] = f"export const START_BYTES = {start_bytes};\n".encode()
    return {f"python/{name}": content for name, content in found.items()}


def _compiled(folder: Path) -> dict[str, bytes]:
    """Bytecode is only good for the Python that made it, so Pyodide itself compiles, under Node."""
    contents, root = packages.contents(), folder / "root"
    for sources in contents.values():
        for path, content in sources.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(content)
    # Before the imports are tried, so that a module which needs one of these fails the build.
    with zipfile.ZipFile(folder / "pyodide" / _LIBRARY) as archive:
        wanted = [name for name in archive.namelist() if not name.startswith(_FOR_PROGRAMMERS)]
        library = {name: archive.read(name) for name in wanted}
    (folder / "pyodide" / _LIBRARY).write_bytes(_zip(library))
    imported = json.dumps({name: packages.imported(contents[name]) for name in contents})
    node.run("node", Path(__file__).with_name("compile.mjs"), folder, imported)
    zips = {}
    for name, sources in contents.items():
        scripts = [Path(path) for path in sources if path.endswith(".py")]
        caches = [f"{s.parent.as_posix()}/__pycache__/{s.stem}.*.pyc" for s in scripts]
        bytecode = {p.relative_to(root).as_posix(): p for c in caches for p in root.glob(c)}
        zips[name] = sources | {path: file.read_bytes() for path, file in bytecode.items()}
    zips["library"] = _with_bytecode(library, folder / "library")
    # Compressed as a whole, which is smaller than file by file and quicker to unpack.
    # Not ".gz", which some servers would have the browser unpack by itself.
    return {f"{name}.zip.gzip": gzip.compress(_zip(files), mtime=0) for name, files in zips.items()}


def _with_bytecode(library: dict[str, bytes], folder: Path) -> dict[str, bytes]:
    """It takes the place of the source, in the modules that every start imports."""
    bytecode = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.pyc")}
    sources = {name: content for name, content in library.items() if f"{name}c" not in bytecode}
    return sources | {name: path.read_bytes() for name, path in bytecode.items()}


def _zip(contents: Mapping[str, bytes]) -> bytes:
    """With no dates, so that what has not changed is not downloaded again after an update."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(contents):
            archive.writestr(zipfile.ZipInfo(path), contents[path])
    return buffer.getvalue()
