#!/bin/sh
# Put this copy of Lights Out in your applications menu. Run it again if you move the folder.
set -eu

here=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
entry=$menu/lightsout-qt.desktop

case $here in
*[\"\`\$\\%]*)
    printf '%s\n' 'A menu entry cannot name this folder. Use a path without " ` $ \ or %.' >&2
    exit 1
    ;;
esac

mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/_internal/lightsout-qt.desktop"
    printf 'Exec="%s/lightsout-qt"\nIcon=%s/_internal/icon.svg\n' "$here" "$here"
} >"$entry"
printf 'Added to the menu. To undo this, delete %s\n' "$entry"
