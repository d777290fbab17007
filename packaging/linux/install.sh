#!/bin/sh
# Adds Sandtable, where it lies, to this user's menu and lets it open .sandtable files.
# `install.sh --remove` undoes that. Saved games are never touched.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/sandtable.desktop
type=$share/mime/packages/sandtable.xml
icon=$share/icons/hicolor/scalable/apps/sandtable.svg

case ${1:-} in
"")
    mkdir -p "${entry%/*}" "${type%/*}" "${icon%/*}"
    cp "$here/sandtable.xml" "$type"
    cp "$here/sandtable.svg" "$icon"
    # A desktop entry unescapes its command twice: as a string, then as a quoted argument.
    program=$(printf '%s' "$here/sandtable" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        grep -v '^Exec=' "$here/sandtable.desktop"
        printf 'Exec="%s" --desktop %%f\n' "$program"
    } >"$entry"
    echo "Sandtable is in your menu. If you move this folder, run install.sh again."
    ;;
--remove)
    rm -f "$entry" "$type" "$icon"
    echo "Sandtable is out of your menu. You can delete this folder."
    ;;
*)
    echo "usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac
update-mime-database "$share/mime" >/dev/null 2>&1 || true
update-desktop-database "$share/applications" >/dev/null 2>&1 || true
