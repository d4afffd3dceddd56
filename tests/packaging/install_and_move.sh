#!/bin/sh
# Installs a build, moves the install, and tries it there.
# Usage: install_and_move.sh BUILD_FOLDER
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Starts the menu entry as a desktop does. In the game's place is a script that says where it is.
assert_entry_starts() {
    prefix=$1 path=$2
    mv "$prefix/bin/saucerfall" "$work/game"
    # shellcheck disable=SC2016
    printf '#!/bin/sh\necho "$0"\n' >"$prefix/bin/saucerfall"
    chmod +x "$prefix/bin/saucerfall"
    started=$(PATH=$path gio launch "$prefix/share/applications/saucerfall.desktop")
    mv "$work/game" "$prefix/bin/saucerfall"
    if [ "$started" != "$prefix/bin/saucerfall" ]; then
        echo "the menu entry in $prefix started '$started'" >&2
        exit 1
    fi
}

first="$work/Zoë's \$5 100%/.local"
cmake --install "$1" --prefix "$first" --strip >/dev/null
assert_entry_starts "$first" /usr/bin:/bin
mv "$first" "$work/mové d"
assert_entry_starts "$work/mové d" "$work/mové d/bin:/usr/bin:/bin"
diff -r -x '*-licence.txt' "$1/assets" "$work/mové d/share/saucerfall"
if grep -rIlF --exclude=saucerfall.desktop -e "$work" -e "$1" "$work/mové d"; then
    echo "those files hold the path of the build or of the first install" >&2
    exit 1
fi
"$here/check_install.sh" "$work/mové d"
