# Freezes the installed Sandtable wheel, on any system. Run it with `python tools/dev.py build`.

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
import icons
import notices
import trimming
from project import VERSION, WORK

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
IDENTIFIER = "org.sandtable.Sandtable"

# Games are loaded by name from the entry points, so no import leads to them. Of the metadata,
# direct_url.json is left out: it holds the path of the checkout.
[(metadata, metadata_name)] = copy_metadata("sandtable")
analysis = Analysis(
    [str(Path(SPECPATH, "launch.py"))],
    hiddenimports=collect_submodules("sandtable", on_error="raise"),
    datas=[
        *collect_data_files("sandtable"),
        *((str(Path(metadata, name)), metadata_name) for name in ("METADATA", "entry_points.txt")),
    ],
    excludes=trimming.UNUSED_MODULES,
    module_collection_mode=dict.fromkeys(trimming.LOADED_LATE if WINDOWS else (), "pyc"),
)
binaries = trimming.without_unused(analysis.binaries)
datas = trimming.without_unused(analysis.datas)
if sys.platform == "linux":
    binaries = trimming.without_orphans(binaries)
    datas = trimming.without_dead_links(datas, binaries)

notices.gather(WORK / "licences", [source for _, source, _ in binaries])
modules = PYZ(analysis.pure)


def program(name, **options):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(int(part) for part in VERSION.split(".") if part.isdigit()), 0, 0, 0)[:4]
    texts = {
        "ProductName": "Sandtable",
        "FileDescription": "Sandtable",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    language = info.VarStruct("Translation", [0x0409, 1200])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )


if WINDOWS:
    (icon := WORK / "sandtable.ico").write_bytes(icons.ico())
    look = {"icon": str(icon), "version": windows_version()}
    # A windowed program has no standard streams, so the command line gets a twin.
    programs = [program("sandtable", console=False, **look), program("sandtable-cli", **look)]
else:
    programs = [program("sandtable", console=not MACOS)]

if MACOS:  # all must be inside the bundle before it is signed
    datas += Tree(str(WORK / "licences"), prefix="licences")
folder = COLLECT(*programs, binaries, datas, name="sandtable", upx=False)

if MACOS:
    (icon := WORK / "sandtable.icns").write_bytes(icons.icns())
    BUNDLE(
        folder,
        name="Sandtable.app",
        icon=str(icon),
        bundle_identifier=IDENTIFIER,
        version=VERSION,
        info_plist={
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSHighResolutionCapable": True,
            "NSPrincipalClass": "NSApplication",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Sandtable game",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeIconFile": icon.name,
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [f"{IDENTIFIER}.game"],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": f"{IDENTIFIER}.game",
                    "UTTypeDescription": "Sandtable game",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["sandtable"]},
                }
            ],
        },
    )
