"""What goes into the frozen folder, and what is left out."""

import re
import sys
from importlib import metadata
from pathlib import Path

# PyInstaller's record of a file: its place in the folder, its source, and its kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL", "PySide6.QtTest"),
    *("PIL.ImageQt", "PIL.ImageTk", "tkinter", "numpy"),
    *("ssl", "_ssl", "_hashlib", "readline", "curses", "sqlite3", "unittest", "pydoc"),
    # Reached only through pydantic's optional plug-ins, when the development tools are installed.
    *("mypy", "hypothesis", "rich", "pygments", "setuptools", "pytest"),
]
_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)|imageformats/(lib)?q(jpeg|svg)"
    r"|platforminputcontexts/lib(compose|ibus)|wayland-shell-integration/libxdg"
    r"|(iconengines|platformthemes|printsupport|wayland-decoration-client)/"
)
# Of the build machine's libraries, those that a desktop may lack or have in another version.
# The rest, such as fontconfig and GL, must be the user's own to suit their fonts and drivers.
_CARRIED = re.compile(
    r"lib(python|ffi|bz2|lzma|expat|uuid|xcb-(cursor|icccm|image|keysyms|render-util|util))"
)
_SYSTEM_FOLDERS = ("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")


def modules(root: Path) -> list[str]:
    """Every module of Muster's, since many are imported only when they are first needed."""
    files = [path for top in ("core", "gui") for path in (root / top).rglob("*.py")]
    names = [".".join(path.relative_to(root).with_suffix("").parts) for path in files]
    own = [name.removesuffix(".__init__") for name in names if not name.endswith("__main__")]
    # tomli is compiled, into a module whose name changes, and PyInstaller cannot see its imports.
    parts = [file.name.partition(".")[0] for file in metadata.files("tomli") or ()]
    compiled = [name for name in parts if name.endswith("__mypyc")]
    tomli = ["tomli._parser", "tomli._re", "tomli._types", *compiled]
    return [*sorted(own), "_rl_accel", "openpyxl", *tomli]


def data(root: Path) -> list[tuple[str, str]]:
    files = [path for top in ("resources", "docs") for path in (root / top).rglob("*.*")]
    return [
        (str(path), str(path.parent.relative_to(root)))
        for path in files
        if path.is_file() and path.suffix not in (".py", ".pyc")
    ]


def icon(root: Path, folder: Path) -> str:
    """As a picture, from which PyInstaller makes the system's own kind of icon."""
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QImageReader

    reader = QImageReader(str(root / "resources/icons/muster.svg"))
    reader.setScaledSize(QSize(512, 512))
    reader.read().save(str(folder / "muster.png"))
    return str(folder / "muster.png")


def is_from_system(source: str) -> bool:
    return source.startswith(_SYSTEM_FOLDERS) and "python3" not in str(Path(source).parent)


def is_wanted(entry: Entry) -> bool:
    place, source = entry[0].replace("\\", "/"), entry[1]
    if "/plugins/" in place:
        return bool(_PLUGINS.match(place.partition("/plugins/")[2]))
    if is_from_system(source):
        return bool(_CARRIED.match(place))
    return "/translations/" not in place and not place.endswith("opengl32sw.dll")


def trimmed(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    kept = [entry for entry in binaries if is_wanted(entry)]
    if sys.platform == "linux":
        kept = _without_unlinked_qt(kept)
    gone = {place for place, _, _ in binaries} - {place for place, _, _ in kept}

    def stays(entry: Entry) -> bool:
        return is_wanted(entry) and not (entry[2] == "SYMLINK" and entry[1] in gone)

    return list(filter(stays, kept)), list(filter(stays, datas))


def _without_unlinked_qt(binaries: list[Entry]) -> list[Entry]:
    """Drops the Qt libraries that only the dropped plug-ins used."""
    from PyInstaller.depend.bindepend import get_imports

    qt = {entry for entry in binaries if "/Qt/lib/" in entry[0]}
    users = [entry for entry in binaries if entry not in qt and entry[0].startswith("PySide6")]
    linked = {name for _, source, _ in users for name, _ in get_imports(source)}
    return [entry for entry in binaries if entry not in qt or Path(entry[0]).name in linked]
