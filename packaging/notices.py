"""Gathers the licence of everything in a build into one folder."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement
from project import HERE, ROOT


def gather(folder: Path, binaries: Iterable[str]) -> None:
    """`binaries` are the paths that the build's libraries were copied from."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HERE / "licences", folder)
    for path in (ROOT / "NOTICES.md", *ROOT.glob("LICEN[CS]E*")):
        shutil.copy(path, folder)
    for path in (ROOT / "resources" / "fonts").glob("*.txt"):
        shutil.copy(path, folder)
    shutil.copy(_python_licence(), folder / "Python.txt")

    packages = [*_dependencies("sandtable").values(), distribution("pyinstaller")]
    for package in packages:
        for file in package.files or ():
            named = file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
            if named and file.parts[0].endswith(".dist-info"):
                shutil.copy(file.locate(), folder / f"{package.name}-{file.stem}.txt")
    versions = [f"Python {sys.version.split()[0]}", *(f"{p.name} {p.version}" for p in packages)]
    (folder / "versions.txt").write_text("\n".join(versions) + "\n", encoding="utf-8")

    for owner in _debian_packages(binaries):
        if (notice := Path("/usr/share/doc", owner, "copyright")).is_file():
            shutil.copy(notice, folder / f"{owner}.txt")


def _dependencies(name: str) -> dict[str, Distribution]:
    found = {}
    for requirement in map(Requirement, distribution(name).requires or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            package = distribution(requirement.name)
            found |= {package.name: package} | _dependencies(package.name)
    return found


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):  # the second is conda's
            if (path := Path(folder, name)).is_file():
                return path
    raise SystemExit("This Python has no licence file, which a build must carry.")


def _debian_packages(binaries: Iterable[str]) -> set[str]:
    """The packages that own the system's libraries among these. Other systems name none."""
    names = [
        Path(path).resolve().name for path in binaries if path.startswith(("/lib", "/usr/lib"))
    ]
    if not names or not shutil.which("dpkg-query"):
        return set()
    query = ["dpkg-query", "--search", *(f"*/{name}" for name in names)]
    lines = subprocess.run(query, capture_output=True, encoding="utf-8").stdout.splitlines()
    return {line.partition(":")[0] for line in lines}
