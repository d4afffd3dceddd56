#!/bin/sh
# Runs the examples of docs/agent.md as they are printed there.
# Usage: run_example.sh FOLDER_OF_THE_PROGRAM MANUAL
set -eu
PATH=$1:$PATH manual=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "$1" >&2
    exit 1
}

block() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$manual" | sed '1d;$d'
}

block c >bot.c
block sh >commands
sh -e commands >verdict
cat verdict
grep -q '"ok": true, "resimulated": true' verdict || fail "the bot's replay did not verify"
grep -qE '"score": [0-9]{3}' verdict || fail "the bot scored under 100"

block json | saucerfall agent 1-1 >replies
[ "$(grep -cE '^\{"type":"(observation|ok)"' replies)" -eq 5 ] || fail "a request was refused"
