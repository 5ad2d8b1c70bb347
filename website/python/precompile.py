"""Runs under Pyodide during the build: imports our modules, and compiles all that they needed.

So a module that cannot run in the browser fails the build.
"""

import importlib
import json
import py_compile
import sys
import zipfile
from pathlib import Path

_ROOT = "/glowboard"  # as in page/worker.js, for the paths in a traceback
_UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH


def main(modules_of_packages: str) -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, _ROOT)
    for package, modules in json.loads(modules_of_packages).items():
        for name in modules:
            importlib.import_module(name)
        if package == "core":  # bytecode is larger, and the first visit pays for the library's
            _compile_library()
    for path in _loaded(_ROOT):
        py_compile.compile(path, doraise=True, invalidation_mode=_UNCHECKED)


def _compile_library() -> None:
    (library,) = [path for path in sys.path if path.endswith(".zip")]
    with zipfile.ZipFile(library) as archive:
        for path in _loaded(library):
            name = path.removeprefix(f"{library}/")
            source, target = archive.extract(name, "/tmp"), Path("/build/library", f"{name}c")
            py_compile.compile(source, str(target), path, True, 2, _UNCHECKED)


def _loaded(folder: str) -> set[str]:
    paths = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
    return {path for path in paths if isinstance(path, str) and path.startswith(f"{folder}/")}
