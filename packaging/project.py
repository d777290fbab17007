"""What the checkout says that every download must hold."""

import runpy
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK = ROOT / "build"
DIST = ROOT / "dist"
VERSION: str = runpy.run_path(str(ROOT / "app" / "sandtable" / "__init__.py"))["__version__"]


def game_ids(root: Path = ROOT) -> list[str]:
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return sorted(project["entry-points"]["sandtable.games"])


def missing_data(shipped: Path, root: Path = ROOT) -> list[str]:
    """The checkout's resources, scenarios and manual that the data folder `shipped` lacks."""
    names = (
        path.relative_to(root)
        for folder in ("docs/players", "resources", "scenarios")
        for path in (root / folder).rglob("*")
        if path.is_file() and not path.name.startswith(".")
    )
    return sorted(name.as_posix() for name in names if not (shipped / name).is_file())
