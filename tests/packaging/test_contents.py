"""What goes into a download, and what the smoke test notices."""

import sys
from pathlib import Path

import icons
import project
import pytest
import smoke
import trimming
from PySide6.QtGui import QImage


def test_every_listed_game_has_scenarios() -> None:
    folders = (path.parent.name for path in project.ROOT.glob("scenarios/*/*.json"))
    assert set(project.game_ids()) <= set(folders)


def test_a_data_file_that_was_left_out_is_named(tmp_path: Path) -> None:
    for name in ("root/resources/new/map.jpg", "root/scenarios/a.json", "data/scenarios/a.json"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    assert project.missing_data(tmp_path / "data", tmp_path / "root") == ["resources/new/map.jpg"]


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("PySide6/Qt/plugins/imageformats/libqjpeg.so", True),
        ("PySide6/plugins/imageformats/qsvg.dll", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/plugins/printsupport/libcupsprintersupport.so", True),
        ("sandtable/data/resources/new/translations/fr.json", True),
        ("PySide6/Qt/translations/qt_de.qm", False),
        ("PySide6/plugins/imageformats/qtiff.dll", False),
    ],
)
def test_trimming(name: str, kept: bool) -> None:
    assert bool(trimming.without_unused([(name, "", "BINARY")])) == kept


def test_a_library_stays_only_if_something_that_stays_needs_it() -> None:
    needs = {
        "Qt/plugins/xcb.so": ["libxcb-cursor.so.0", "libfontconfig.so.1"],
        "libxcb-cursor.so.0": ["libc.so.6"],
        "libfontconfig.so.1": ["libpng.so"],
        "libpng.so": [],
        "libQt6Network.so": [],
    }
    kept = trimming.without_orphans([(name, name, "BINARY") for name in needs], needs.__getitem__)
    assert [name for name, _, _ in kept] == ["Qt/plugins/xcb.so", "libxcb-cursor.so.0"]


@pytest.mark.parametrize("kind", ["ico", "icns"])
def test_the_icons_can_be_read(kind: str, qapp) -> None:
    image = QImage.fromData(getattr(icons, kind)(), kind)
    assert image.pixelColor(image.rect().center()).alpha() > 0


@pytest.mark.parametrize("code", ["exit(3)", "import sys; sys.stderr.write('Traceback')"])
def test_the_smoke_test_fails_on_a_status_or_a_traceback(code: str, tmp_path: Path) -> None:
    with pytest.raises(smoke.Failure, match="sandtable games"):
        smoke.Program([sys.executable, "-c", code], tmp_path, {}).run("games")
