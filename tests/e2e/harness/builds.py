"""What the tests compile for themselves: small C programs and locales. Parallel workers share $E2E_BUILDS."""

import fcntl
import functools
import os
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
_PRIVATE = tempfile.TemporaryDirectory(prefix="hitori-builds-")
FOLDER = Path(os.environ.get("E2E_BUILDS", _PRIVATE.name))


@functools.cache
def _make(output, *command):
    with (FOLDER / f"{output.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not output.exists():
            subprocess.run([*command, output], check=True)
    return str(output)


def program(source, *flags):
    return _make(FOLDER / Path(source).stem, "cc", HERE / source, *flags, "-o")


def witness():
    return program("witness.c", "-shared", "-fPIC")


def locale(name, charset="UTF-8"):
    """The environment for a locale such as he_IL."""
    _make(FOLDER / f"{name}.{charset}", "localedef", "-i", name, "-f", charset)
    return {"LOCPATH": str(FOLDER), "LC_ALL": f"{name}.{charset}"}
