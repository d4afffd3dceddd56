#!/usr/bin/env bash
# The man page has all that --help has, and completion offers the right words.
# Usage: check_terminal.sh PROGRAM PACKAGING_FOLDER
set -eu
program=$1 packaging=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "$1" >&2
    exit 1
}

sed 's/\\-/-/g' "$packaging/saucerfall.6.in" >page
"$program" --help >usage
{
    sed -n 's/^  saucerfall \([a-z][a-z]*\).*/\1/p' usage
    grep -oE -- '--[a-z-]+' usage
} >words
grep -qx sim words || fail "no commands were found in the help"
while read -r word; do
    grep -qE -- "^\.B[IR]? (.* )?$word( |$)" page || fail "the man page lacks $word"
done <words

# shellcheck source=/dev/null
source "$packaging/saucerfall.bash"

# The first argument is what should be offered for the last.
expect() {
    COMP_WORDS=("$program" "${@:2}")
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _saucerfall "$program"
    [[ ${COMPREPLY[*]} == "$1" ]] || fail "after '${*:2}': '${COMPREPLY[*]}', not '$1'"
}

touch 'end of it.txt'
expect 'convert' con
expect 'sim' --hero flying si
expect 'sim' --hero = flying --json si
expect '--record' sim --rec
expect 'easy normal hard' sim --difficulty ''
expect 'easy normal hard' sim --difficulty =
expect 'flying' play 1-1 --hero = f
expect '' sim --seed ''
expect '2-1 2-2 2-3 2-4 2-5 2-6' play 2
expect 'endless end of it.txt' play en
expect 'end of it.txt' check en
expect 'end of it.txt' sim --save en

mkdir -p moon/levels
printf '[pack]\nlevels = crater, rim' >moon/pack.ini
touch moon/levels/{crater,rim}.txt
expect 'moon' play --pack mo
expect 'moon:crater moon:rim moon' play --pack moon mo
expect 'crater rim' --pack = moon sim moon :
expect 'rim' sim --pack moon moon : r
