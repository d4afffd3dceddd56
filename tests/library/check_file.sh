#!/bin/sh
# The shared library as a file: what it exports, what it needs, and that it can be moved.
# Usage: check_file.sh LIBRARY EXAMPLE_PROGRAM SOURCE_FOLDER
set -eu
library=$1 example=$2 source=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset SAUCERFALL_ASSETS

fail() {
    echo "$1" >&2
    exit 1
}

grep -oh 'saucerfall_[a-z_]*(' "$source"/include/saucerfall/*.h | tr -d '(' | sort -u >declared
nm -D --defined-only "$library" | awk '$3 !~ /^_/ { print $3 }' | sort >exported
diff declared exported || fail "the exports are not those of the public headers"

readelf -d "$library" >needs
grep -qF '[libsaucerfall.so.1]' needs || fail "programs that were linked with 1.0 would not find it"
if grep SDL needs; then
    fail "the library needs SDL"
fi

LD_LIBRARY_PATH=$(dirname "$library") "$example" >built
grep -q '^score [0-9]' built || fail "the example printed no score"

# Every example in the manual compiles against the public headers alone.
awk '/^```/ { is_c = /c$/; next } is_c' "$source/docs/library.md" >manual.c
grep -q saucerfall_game_clone manual.c || fail "the manual's examples were not found"
cc -fsyntax-only -Wall -Werror -I"$source/include" manual.c

for folder in lib lib/architecture; do
    rm -rf "mové d"
    mkdir -p "mové d/$folder"
    cp "$library" "mové d/$folder"
    if LD_LIBRARY_PATH="mové d/$folder" "$example" 2>complaint; then
        fail "the example ran with no assets"
    fi
    grep -q 'assets are missing' complaint || fail "the missing assets were not named"
    mkdir -p "mové d/share/saucerfall"
    cp -r "$source"/assets/*.ini "$source/assets/levels" "$source/assets/sound" "mové d/share/saucerfall"
    LD_LIBRARY_PATH="mové d/$folder" "$example" >moved
    cmp built moved
done
