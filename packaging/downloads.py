"""Wraps a frozen program as each system's download, and unpacks it again as a player would."""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from project import DIST, HERE, ROOT, VERSION, WORK


class Installed(NamedTuple):
    window: Path
    console: Path
    data: Path


class System(NamedTuple):
    pack: Callable[[Path], list[Path]]
    """From PyInstaller's output folder to the downloads. The first is the one that is tested."""
    unpack: Callable[[Path, Path], Installed]
    """From that download and an empty folder to a program that can run."""


def _download(system: str, ending: str) -> Path:
    DIST.mkdir(exist_ok=True)
    return DIST / f"sandtable-{VERSION}-{system}-{platform.machine().lower()}{ending}"


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def _pack_linux(frozen: Path) -> list[Path]:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        return member

    folder = frozen / "sandtable"
    # Only Python's own: Qt comes stripped, and strip can break a library that a wheel has patched.
    _run("strip", *folder.glob("_internal/libpython*"), *folder.glob("**/lib-dynload/*.so"))
    shutil.copytree(WORK / "licences", folder / "licences")
    shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
    shutil.copy(ROOT / "resources" / "icon.svg", folder / "sandtable.svg")
    with tarfile.open(download := _download("linux", ".tar.xz"), "w:xz") as archive:
        archive.add(folder, "sandtable", filter=anonymous)
    return [download]


def _unpack_linux(download: Path, into: Path) -> Installed:
    _run("tar", "-xf", download, "-C", into)
    folder = into / "sandtable"
    program = folder / "sandtable"
    return Installed(program, program, folder / "_internal" / "sandtable" / "data")


def _pack_windows(frozen: Path) -> list[Path]:
    folder = frozen / "sandtable"
    shutil.copytree(WORK / "licences", folder / "licences")
    archive = Path(shutil.make_archive(str(_download("windows", "")), "zip", frozen, "sandtable"))
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Inno Setup 6")
    if not (compiler := shutil.which("iscc") or shutil.which("iscc", path=usual)):
        print("Inno Setup 6 is not installed, so there is a zip file but no installer.")
        return [archive]
    setup = _download("windows", "-setup.exe")
    values = {"Version": VERSION, "Frozen": folder, "Icon": WORK / "sandtable.ico"}
    defines = (f"/D{name}={value}" for name, value in values.items())
    _run(compiler, "/Q", *defines, f"/O{DIST}", f"/F{setup.stem}", HERE / "windows/sandtable.iss")
    return [archive, setup]


def _unpack_windows(download: Path, into: Path) -> Installed:
    shutil.unpack_archive(download, into)
    folder = into / "sandtable"
    data = folder / "_internal" / "sandtable" / "data"
    return Installed(folder / "sandtable.exe", folder / "sandtable-cli.exe", data)


def _pack_macos(frozen: Path) -> list[Path]:
    volume, image = frozen / "volume", _download("macos", ".dmg")
    volume.mkdir()
    (frozen / "Sandtable.app").rename(volume / "Sandtable.app")
    (volume / "Applications").symlink_to("/Applications")
    options = ("-volname", "Sandtable", "-fs", "HFS+", "-format", "ULMO", "-ov")
    _run("hdiutil", "create", *options, "-srcfolder", volume, image)
    return [image]


def _unpack_macos(download: Path, into: Path) -> Installed:
    volume, app = into / "volume", into / "Sandtable.app"
    _run("hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint", volume, download)
    try:
        _run("ditto", volume / app.name, app)
    finally:
        _run("hdiutil", "detach", "-force", volume)
    program = app / "Contents" / "MacOS" / "sandtable"
    return Installed(program, program, app / "Contents" / "Resources" / "sandtable" / "data")


def this_system() -> System:
    systems = {
        "linux": System(_pack_linux, _unpack_linux),
        "win32": System(_pack_windows, _unpack_windows),
        "darwin": System(_pack_macos, _unpack_macos),
    }
    if sys.platform not in systems:
        raise SystemExit(f"There is no build for {sys.platform}; install the wheel instead.")
    return systems[sys.platform]
