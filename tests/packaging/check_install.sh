#!/bin/sh
# An install as its users meet it: the game plays, and a C program builds against the library.
# Usage: check_install.sh PREFIX
set -eu
here=$(cd "$(dirname "$0")" && pwd)
prefix=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset SAUCERFALL_ASSETS
export XDG_CONFIG_HOME="$work" XDG_DATA_HOME="$work" SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy

fail() {
    echo "$1" >&2
    exit 1
}

for file in applications/saucerfall.desktop metainfo/local.saucerfall.Saucerfall.metainfo.xml \
    icons/hicolor/256x256/apps/saucerfall.png man/man6/saucerfall.6.gz doc/saucerfall/copyright \
    bash-completion/completions/saucerfall saucerfall/terminus-licence.txt; do
    [ -s "$prefix/share/$file" ] || fail "share/$file is missing"
done

# Through a link, as from a folder on the PATH.
ln -s "$prefix/bin/saucerfall" saucerfall
./saucerfall sim 1-1 --json | grep -q '"outcome": "won"' || fail "the bot did not win 1-1"
./saucerfall check "$prefix/share/doc/saucerfall/docs/red-moon" >/dev/null || fail "the example pack is unsound"
./saucerfall play 1-1 --bot expert --ticks 10 --screenshot frame.png 2>complaints
[ -s frame.png ] || fail "the game drew nothing"
if grep -F share/saucerfall complaints; then
    fail "the game missed some of its data"
fi

cmake -S "$here/client" -B client -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build client >/dev/null
client/client >by-cmake
grep -q '^score [0-9]' by-cmake || fail "the client printed no score"

# Flags that hold a space would not survive the shell, so pkg-config is shown a plain path.
ln -s "$prefix" prefix
for file in "$work"/prefix/lib*/pkgconfig/saucerfall.pc "$work"/prefix/lib/*/pkgconfig/saucerfall.pc; do
    [ ! -f "$file" ] || export PKG_CONFIG_PATH="${file%/*}"
done
# shellcheck disable=SC2046
"${CC:-cc}" "$here/../library/example/example.c" $(pkg-config --cflags --libs saucerfall) -o example
LD_LIBRARY_PATH=$(pkg-config --variable=libdir saucerfall) ./example | cmp by-cmake -
