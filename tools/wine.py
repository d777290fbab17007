"""Tests, builds and plays the Windows download on Linux, under Wine.

    python tools/dev.py wine              all of it
    python tools/dev.py wine test [ARGUMENTS]
    python tools/dev.py wine build

It needs root, debootstrap and micromamba. Debian 12's Wine is too old for the libraries that
Sandtable ships, so Debian 13 is installed in build/wine, with a Windows Python from conda-forge.
"""

import os
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DEBIAN = ROOT / "build" / "wine"
DRIVE = DEBIAN / "prefix" / "drive_c"
PYTHON = r"C:\venv\Scripts\python.exe"
PYTHON_VERSION = "3.11"
SYSTEM_TESTS = [
    "tests/files",
    "tests/online",
    "tests/cli/test_commands.py",
    "tests/cli/test_engine.py",
    "tests/cli/test_other_systems.py",
    "tests/cli/test_simulate.py",
    "tests/ui/test_online.py",
    "tests/ui/test_saving.py",
    "tests/ui/test_thinking.py",
]
_TOOLS = ["pytest", "pytest-qt", "hypothesis", "hatchling"]
_ONLY_ON_WINDOWS = ["colorama", "pefile", "pywin32-ctypes"]
"""pip follows a package's conditions for the system that it runs on, so these must be named."""
_ENVIRONMENT = {
    "PATH": "/usr/bin:/bin",
    "HOME": "/root",
    "LANG": "C.UTF-8",
    "WINEPREFIX": "/prefix",
    "WINEDEBUG": "-all",
    "WINEPATH": r"C:\py;C:\py\Library\bin",
    # Without the last, a crash waits for ever in Wine's debugger.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d;winedbg.exe=d",
}


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def in_wine(*command: str) -> None:
    """On a display and among processes of its own, all of which end with it."""
    wine = f"wine {shlex.join(command)} </dev/null 2>&1 | cat"  # Wine needs pipes, not a terminal
    script = f"cd /prefix/drive_c/src 2>/dev/null; {wine}; ended=$?; wineserver -k; exit $ended"
    unshare = ["unshare", "--mount", "--pid", "--kill-child", "--mount-proc", f"--root={DEBIAN}"]
    display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24"]
    # xvfb-run misses the server's signal if it is itself the first process.
    inside = ["timeout", "1h", *display, "bash", "-o", "pipefail", "-c", script]
    subprocess.run([*unshare, *inside], env=_ENVIRONMENT, check=True)


def set_up() -> None:
    if (DRIVE / "venv").is_dir():
        return
    if os.geteuid() or not (shutil.which("debootstrap") and shutil.which("micromamba")):
        sys.exit("Setting Wine up needs root, debootstrap and micromamba.")
    if not (DEBIAN / "usr/bin/wine").exists():
        packages = "wine,wine64,xvfb,xauth,libfreetype6,libfontconfig1,fonts-dejavu-core"
        run("debootstrap", "--variant=minbase", f"--include={packages}", "trixie", DEBIAN)
    in_wine("wineboot", "--init")
    python = ("--platform", "win-64", "-c", "conda-forge", f"python={PYTHON_VERSION}")
    run("micromamba", "create", "--quiet", "--yes", "--prefix", DRIVE / "py", *python)
    for leftover in ("lib", "bin"):  # they are for Linux, and `lib` clashes with `Lib`
        shutil.rmtree(DRIVE / "py" / leftover, ignore_errors=True)
    in_wine(r"C:\py\python.exe", "-m", "venv", r"C:\venv")


def install() -> None:
    """Copy the checkout's files, and install them with what the Windows download is built from."""
    shutil.rmtree(source := DRIVE / "src", ignore_errors=True)
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").split("\0"):
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (ROOT / "packaging" / "requirements.txt").read_text(encoding="utf-8").splitlines()
    to_build = [line.partition(";")[0] for line in lines if not line.startswith("#")]
    wanted = [*project["dependencies"], *to_build, *_TOOLS, *_ONLY_ON_WINDOWS]
    windows = ("--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:")
    run(
        sys.executable,
        "-m",
        "pip",
        "download",
        "--quiet",
        "-d",
        DRIVE / "wheels",
        *windows,
        *wanted,
    )
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--no-index", r"--find-links=C:\wheels")
    in_wine(*pip, *wanted)
    in_wine(*pip, "--no-build-isolation", "--no-deps", "--force-reinstall", ".")


def test(arguments: list[str]) -> None:
    in_wine(PYTHON, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments or SYSTEM_TESTS)


def build() -> None:
    in_wine(PYTHON, r"packaging\build.py")
    shutil.copytree(DRIVE / "src" / "dist", ROOT / "dist", dirs_exist_ok=True)


def main(step: str = "", *arguments: str) -> None:
    if step not in ("", "test", "build"):
        sys.exit(__doc__)
    set_up()
    install()
    if step != "build":
        test(list(arguments))
    if step != "test":
        build()


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except subprocess.CalledProcessError as error:
        sys.exit(f"A step under Wine failed, with status {error.returncode}; its output is above.")
