#!/bin/sh
# Installs a build, moves the install, and tries it there.
# Usage: install_and_move.sh BUILD_FOLDER
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --install "$1" --prefix "$work/first" --strip >/dev/null
mv "$work/first" "$work/mové d"
diff -r -x terminus-licence.txt "$1/assets" "$work/mové d/share/saucerfall"
if grep -rIlF -e "$work" -e "$1" "$work/mové d"; then
    echo "those files hold the path of the build or of the first install" >&2
    exit 1
fi
"$here/check_install.sh" "$work/mové d"
