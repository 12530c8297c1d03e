"""Builds dist/muster, a folder that needs no Python, and on Debian or Ubuntu a .deb of it.

Run it with `python3 packaging/launch.py build`, which installs PyInstaller first.
"""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK, DIST = ROOT / "build", ROOT / "dist"
sys.path[:0] = [str(ROOT), str(ROOT / "packaging/frozen")]


def main() -> None:
    import debian

    from core import VERSION

    options = ["--noconfirm", "--clean", "--log-level=WARN", "--workpath", WORK, "--distpath", DIST]
    spec = ROOT / "packaging/frozen/muster.spec"
    if subprocess.call([sys.executable, "-m", "PyInstaller", *map(str, options), str(spec)]):
        raise SystemExit("PyInstaller failed; it says why above.")
    folder = DIST / "muster"
    shutil.copytree(WORK / "muster/licences", folder / "licences")
    print(f"Built {folder}")
    if sys.platform == "darwin":
        # Beside the app, since adding to it would break its signature.
        shutil.copytree(folder / "licences", DIST / "licences", dirs_exist_ok=True)
    elif sys.platform == "linux":
        print(f"Built {debian.build(folder, VERSION, WORK)}")


if __name__ == "__main__":
    main()
