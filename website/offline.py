"""The service worker, with the list of the files that it keeps for use without the internet."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

SERVICE_WORKER = "service-worker.js"

_LEFT_ONLINE = "downloads/"  # several times the size of all the rest


def files(site: Mapping[str, bytes]) -> dict[str, bytes]:
    """A change in any file changes this one, and that is how a browser learns of a new version."""
    hashes = {
        path: "sha256-" + base64.b64encode(hashlib.sha256(site[path]).digest()).decode()
        for path in sorted(site)
        if not path.startswith(_LEFT_ONLINE)
    }
    script = Path(__file__).with_name(SERVICE_WORKER).read_text(encoding="utf-8")
    return {SERVICE_WORKER: f"const HASHES = {json.dumps(hashes, indent=0)};\n\n{script}".encode()}
