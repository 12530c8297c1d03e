"""The log of errors that Muster did not expect."""

import platform
import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from core import VERSION
from core.base.errors import MusterError
from core.storage.home import own_folder

LARGEST_LOG = 10**6


def write_log(home: Path, details: str) -> Path | None:
    """Where it went: the home folder if that works, since the disk may be what went wrong."""
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Muster {VERSION}, {platform.platform()}"
    with suppress(OSError, MusterError):
        return _append(own_folder(home, "logs") / "muster.log", f"{heading}\n{details}\n")
    with suppress(OSError):
        folder = Path(tempfile.mkdtemp(prefix="muster-"))
        return _append(folder / "muster.log", f"{heading}\n{details}\n")
    return None


def _append(path: Path, text: str) -> Path:
    if path.exists() and path.stat().st_size > LARGEST_LOG:
        path.replace(path.with_stem("muster-older"))
    with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(text)
    return path
