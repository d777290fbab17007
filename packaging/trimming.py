"""Drops what PyInstaller collects and Sandtable never loads."""

import re
import subprocess
from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from pathlib import PurePath

Entry = tuple[str, str, str]
"""A row of PyInstaller's tables: the name in the build, the source, and the kind."""

UNUSED_MODULES = [
    "PySide6.QtNetwork",
    "PySide6.QtDBus",
    "readline",  # also under the GPL
    "curses",
    "tkinter",
    "sqlite3",
    "setuptools",
    "pkg_resources",
    "pydoc_data",
    # pydantic has a plug-in for these, which brings them in wherever they are installed.
    "hypothesis",
    "pytest",
    "_pytest",
    "pygments",
    # `simulate --plot` and `--scheduler` are for the Python install.
    "matplotlib",
    "dask",
    "distributed",
    "numpy",
]
_UNUSED_FILES = [
    "PySide6*/translations/*",
    "*/plugins/egldeviceintegrations/*",
    "*/plugins/generic/*",
    "*/plugins/networkinformation/*",
    "*/plugins/tls/*",
    "*/plugins/wayland-graphics-integration-*",
    "*/plugins/xcbglintegrations/*",
    "*/plugins/platformthemes/*gtk3*",
    "*/plugins/platforminputcontexts/*virtualkeyboard*",
    *(
        f"*/plugins/platforms/*q{name}*"
        for name in ("direct2d", "eglfs", "linuxfb", "minimal", "vk", "vnc")
    ),
    *(
        f"*/plugins/imageformats/*q{name}.*"
        for name in ("gif", "icns", "pdf", "tga", "tiff", "wbmp", "webp")
    ),
    "*opengl32sw.dll",
    "*/Qt6Network.dll",
]
LOADED_LATE = ["networkx", "websockets", "cryptography"]
"""Both Windows programs hold a copy of each module, except of these, which are shared files."""
# Every Linux desktop has these, and an older copy would clash with its settings and drivers.
_HOST_LIBRARIES = re.compile(
    r"lib(stdc\+\+|gcc_s|z|expat|fontconfig|freetype|glib-2\.0|gthread-2\.0|dbus-1|cups"
    r"|X11|X11-xcb|wayland-\w+)\.so"
)


def without_unused(entries: Iterable[Entry]) -> list[Entry]:
    return [
        entry
        for entry in entries
        if not any(fnmatch(PurePath(entry[0]).as_posix(), unused) for unused in _UNUSED_FILES)
    ]


def linked_libraries(path: str) -> list[str]:
    headers = subprocess.run(["objdump", "-p", path], capture_output=True, check=True).stdout
    return re.findall(r"NEEDED\s+(\S+)", headers.decode(errors="replace"))


def without_orphans(
    binaries: list[Entry], needs: Callable[[str], list[str]] = linked_libraries
) -> list[Entry]:
    """On Linux, keep only the libraries that Python, its modules or Qt's plugins link to."""
    sources = {PurePath(name).name: source for name, source, _ in binaries}
    waiting = [
        PurePath(name).name
        for name, _, kind in binaries
        if kind == "EXTENSION" or "/plugins/" in name or name.startswith("libpython")
    ]
    kept = set()
    while waiting:
        name = waiting.pop()
        if name in sources and name not in kept and not _HOST_LIBRARIES.match(name):
            kept.add(name)
            waiting += needs(sources[name])
    return [entry for entry in binaries if PurePath(entry[0]).name in kept]


def without_dead_links(datas: list[Entry], binaries: list[Entry]) -> list[Entry]:
    names = {name for name, _, _ in binaries}
    return [entry for entry in datas if entry[2] != "SYMLINK" or entry[1] in names]
