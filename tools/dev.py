"""Sets up .venv, then runs Sandtable or its checks. Needs only Python.

python tools/dev.py run [ARGUMENTS]    start Sandtable
python tools/dev.py test [ARGUMENTS]   lint, check types and run pytest with these arguments
python tools/dev.py lowest [ARGUMENTS] run pytest on the oldest versions that pyproject.toml allows
python tools/dev.py wine [STEP]        test, build and play the Windows download under Wine
python tools/dev.py build              make this system's download in dist/, and play it
python tools/dev.py wheel [--git]      make the wheel in dist/, install it elsewhere and play it
python tools/dev.py benchmark [GAME]   measure speed and memory; --help has its options
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = "Scripts" if os.name == "nt" else "bin"
SCRIPTS = VENV / BIN
BUILD_VENV = ROOT / "build" / "venv"
STAMP = VENV / "sandtable-installed"

# The system libraries that Qt's wheels do not carry, with their Debian and Ubuntu packages.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
}


def say(message: str) -> None:
    """Standard output is left to Sandtable, whose JSON may be going down a pipe."""
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Run a set-up command, which must touch neither the input nor the output of Sandtable."""
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    return done.returncode == 0


def pip_install(venv: Path, *arguments: str | Path) -> None:
    """Makes the environment first, if it is not there."""
    scripts, name = venv / BIN, venv.relative_to(ROOT)
    if not all(shutil.which(tool, path=scripts) for tool in ("python", "pip")):
        say(f"Making {name} ...")
        if not succeeds(sys.executable, "-m", "venv", venv):
            sys.exit(
                f"Could not make {name}. On Debian or Ubuntu: sudo apt-get install python3-venv"
            )
    say(f"Installing Sandtable into {name} ...")
    pip = (scripts / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not succeeds(*pip, *arguments):
        sys.exit("Could not install Sandtable; pip's message is above.")


def install_project(*, with_tools: bool) -> None:
    """Does nothing if .venv already has what this pyproject.toml asks for."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    wanted = f"{digest} dev" if with_tools else digest
    python = shutil.which("python", path=SCRIPTS)
    if python and STAMP.exists() and STAMP.read_text(encoding="utf-8").startswith(wanted):
        return
    pip_install(VENV, "--editable", ".[dev]" if with_tools else ".")
    STAMP.write_text(wanted, encoding="utf-8")


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_qt_libraries(*, on_screen: bool) -> None:
    """Only a window needs them, so their absence is told of but stops nothing."""
    needed = QT_LIBRARIES | (X11_LIBRARIES if on_screen else {})
    missing = {name: package for name, package in needed.items() if not loads(name)}
    if not missing:
        return
    if shutil.which("apt-get"):
        apt = ["apt-get", "install", "-y", "--no-install-recommends", *missing.values()]
        commands = [["apt-get", "update"], apt]
    elif shutil.which("dnf"):
        commands = [["dnf", "install", "-y", *(f"{name}()(64bit)" for name in missing)]]
    else:
        say(f"Qt needs these system libraries; please install them: {' '.join(missing)}")
        return
    if (prefix := as_root()) is not None:
        say(f"Installing system libraries for Qt: {' '.join(missing)} ...")
        quietly = [*prefix, "env", "DEBIAN_FRONTEND=noninteractive"]
        # One unreachable source fails an update, and the install may well work all the same.
        if [succeeds(*quietly, *command) for command in commands][-1]:
            return
    line = " && ".join(shlex.join(["sudo", *command]) for command in commands)
    say(f"Qt needs system libraries that are missing. To install them, run:\n\n  {line}\n")


def as_root() -> list[str] | None:
    """What to put before a command to run it as root, or None if that takes a password."""
    if os.geteuid() == 0:
        return []
    if not shutil.which("sudo"):
        return None
    asked = subprocess.run(["sudo", "-n", "true"], stdin=subprocess.DEVNULL, capture_output=True)
    return ["sudo", "-n"] if asked.returncode == 0 else None


def run(arguments: list[str]) -> int:
    command = [str(SCRIPTS / "python"), "-m", "sandtable", *arguments]
    if os.name == "posix":
        os.execv(command[0], command)  # so that Ctrl+C and signals reach Sandtable alone
    return subprocess.call(command)


def test(arguments: list[str]) -> int:
    """Every check runs, even after one has failed."""
    checks = [
        ["ruff", "check", "."],
        ["ruff", "format", "--check", "."],
        ["mypy"],
        ["lint-imports"],
        ["pytest", "-n", "2", *arguments],
    ]
    failed = []
    for tool, *options in checks:
        say(f"\n== {shlex.join([tool, *options])}")
        if subprocess.call([SCRIPTS / tool, *options], cwd=ROOT):
            failed.append(shlex.join([tool, *options]))
    say(f"\nFailed: {'; '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def lowest(arguments: list[str]) -> int:
    """In an environment of its own, with each `>=` of pyproject.toml read as `==`."""
    import tomllib  # an older Python must get as far as being told that it is too old

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    groups = (project["dependencies"], *project["optional-dependencies"].values())
    wanted = [each.split(",")[0] for group in groups for each in group if ">=" in each]
    venv = ROOT / "build" / "lowest"
    pip_install(venv, "--editable", ".[dev]", *(each.replace(">=", "==") for each in wanted))
    return subprocess.call([venv / BIN / "pytest", "-n", "2", *arguments], cwd=ROOT)


def wine(arguments: list[str]) -> int:
    return subprocess.call([SCRIPTS / "python", ROOT / "tools/wine.py", *arguments])


def build(arguments: list[str]) -> int:
    """From a wheel in an environment of its own, so that no development tool gets frozen."""
    pip_install(BUILD_VENV, "--requirement", ROOT / "packaging" / "requirements.txt", ".")
    return subprocess.call([BUILD_VENV / BIN / "python", ROOT / "packaging/build.py", *arguments])


def wheel(arguments: list[str]) -> int:
    return subprocess.call([SCRIPTS / "python", ROOT / "packaging/check_wheel.py", *arguments])


def benchmark(arguments: list[str]) -> int:
    return subprocess.call([SCRIPTS / "python", ROOT / "tools/benchmark.py", *arguments])


def main(arguments: list[str]) -> int:
    commands = {
        command.__name__: command for command in (run, test, lowest, wine, build, wheel, benchmark)
    }
    if not arguments or (name := arguments[0]) not in commands:
        say(__doc__)
        return 0 if arguments[:1] in (["-h"], ["--help"]) else 2
    if name not in ("build", "lowest"):
        install_project(with_tools=name == "test")
    if sys.platform == "linux":
        on_screen = name in ("build", "benchmark") or (name == "run" and "DISPLAY" in os.environ)
        install_qt_libraries(on_screen=on_screen)
    return commands[name](arguments[1:])


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Sandtable needs Python 3.11 or later.")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
