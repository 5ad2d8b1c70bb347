"""The calls that come from page/worker.js, and the way back to the page while one is under way."""

import base64
import importlib
import json
from collections.abc import Callable, Mapping
from typing import Any

Files = dict[str, str]  # base64 by name, as the page keeps them

_tell: Callable[[str], object]
_ask: Callable[[str], object]


def call(
    name: str, arguments: str, tell: Callable[[str], object], ask: Callable[[str], object]
) -> str | bytes:
    global _tell, _ask
    _tell, _ask = tell, ask
    module, _, function = name.rpartition(".")
    result = getattr(importlib.import_module(module), function)(*json.loads(arguments))
    return result if isinstance(result, bytes) else json.dumps(result)


def tell(event: object) -> None:
    _tell(json.dumps(event))


def ask(event: object) -> Any:
    """Blocks until the page has answered, which needs a browser that can suspend WebAssembly."""
    from pyodide.ffi import run_sync  # type: ignore[import-not-found]

    return json.loads(run_sync(_ask(json.dumps(event))))


def decoded(files: Mapping[str, str]) -> dict[str, bytes]:
    return {name: base64.b64decode(content) for name, content in files.items()}


def encoded(files: Mapping[str, bytes]) -> Files:
    return {name: base64.b64encode(content).decode() for name, content in files.items()}
