#!/bin/sh
# Put this copy of Lights Out in your applications menu, and open .lightsout files with it.
# Run it again if you move the folder. With --remove, it undoes both.
set -eu

here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/lightsout-qt.desktop
file_type=$data/mime/packages/lightsout-qt.xml

add() {
    case $here in
    *[\"\`\$\\%]*)
        printf '%s\n' 'A menu entry cannot name this folder. Use a path without " ` $ \ or %.' >&2
        exit 1
        ;;
    esac
    mkdir -p "$data/applications" "$data/mime/packages"
    {
        grep -v -e '^Exec=' -e '^Icon=' "$here/_internal/lightsout-qt.desktop"
        printf 'Exec="%s/lightsout-qt" %%f\nIcon=%s/_internal/icon.svg\n' "$here" "$here"
    } >"$entry"
    # The icon is not in the desktop's theme, so the files keep the one for text.
    grep -v '<icon ' "$here/_internal/lightsout-qt.xml" >"$file_type"
    echo 'Added to the menu. To undo this, run it with --remove.'
}

refresh() {
    if [ -d "$2" ] && command -v "$1" >/dev/null; then "$1" "$2"; fi
}

case $* in
'') add ;;
--remove)
    rm -f "$entry" "$file_type"
    echo 'Removed from the menu.'
    ;;
*)
    echo 'Usage: add-to-menu.sh [--remove]' >&2
    exit 2
    ;;
esac
refresh update-mime-database "$data/mime"
refresh update-desktop-database "$data/applications"
