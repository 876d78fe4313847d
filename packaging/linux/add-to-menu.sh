#!/bin/sh
# Puts ReadLevel in this user's applications menu. Run it again if you move the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$share/applications" "$share/icons/hicolor/scalable/apps" "$HOME/.local/bin"
cp "$here/icon.svg" "$share/icons/hicolor/scalable/apps/readlevel.svg"
ln -sf "$here/readlevel" "$HOME/.local/bin/readlevel"
{
    grep -v '^Exec=' "$here/readlevel.desktop"
    printf 'Exec="%s" open %%f\n' "$HOME/.local/bin/readlevel"
} >"$share/applications/readlevel.desktop"
echo "ReadLevel is in your applications menu."
