"""The one place that decides where the roster, history, settings and logs are kept."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

PORTABLE_FOLDER = "muster-data"
# Windows hides extensions, so a file made as "portable.txt" is often "portable.txt.txt".
_MARKERS = ("portable", "portable.txt", "portable.txt.txt")


def home_folder() -> Path:
    if chosen := os.environ.get("MUSTER_HOME"):
        return Path(chosen).expanduser()
    for folder in _program_folders():
        with suppress(OSError):
            if any(path.name.lower() in _MARKERS for path in folder.iterdir()):
                return folder / PORTABLE_FOLDER
    return platformdirs.user_data_path("Muster", False)


def _program_folders() -> list[Path]:
    """Where a user would say that the program is."""
    if getattr(sys, "frozen", False):
        program = Path(sys.executable).resolve()
        bundles = [folder for folder in program.parents if folder.suffix == ".app"]
        return [each.parent for each in (*bundles, program)]
    checkout = Path(__file__).resolve().parents[2]
    launcher = checkout / "packaging" / "launch.py"
    return [checkout, launcher.parent] if launcher.is_file() else []
