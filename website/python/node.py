"""Running Node and npm, which only the site's build needs."""

import shutil
import subprocess
from pathlib import Path

from host_sim.common.errors import CommandError


def run(program: str, *arguments: str | Path) -> None:
    found = shutil.which(program)
    if not found:
        raise CommandError(f"it needs {program}: install Node.js 20 or later, from nodejs.org")
    command = [found, *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise CommandError(f"{program} failed:\n{done.stderr.strip()[-2000:]}")
