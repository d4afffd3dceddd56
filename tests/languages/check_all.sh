#!/bin/sh
# Checks each of the game's languages, or only those that are named, against today's sources.
# usage: check_all.sh GAME [CODE...]
set -eu
here=$(dirname "$0")
game=$1
shift
template=$(mktemp)
trap 'rm "$template"' EXIT
"$here/../../assets/po/extract" "$game" >"$template"
status=0
codes=${*:-$("$game" list | sed -n 's/^languages: en //p')}
for code in ${codes:?the game lists no languages}; do
    "$here/check.sh" "$template" "$here/../../assets/po/$code.po" || status=1
done
exit $status
