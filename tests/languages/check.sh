#!/bin/sh
# Fails if a translation lacks a text, or its blanks are not those of the English.
# usage: check.sh TEMPLATE PO...
set -eu
template=$1
shift
status=0

# Compares the names between braces, which are a perk's numbers or the keys in a line of help.
check_braces() {
    msgattrib --no-obsolete --translated --no-wrap "$1" | LC_ALL=C awk -v file="$1" '
        function lacks(text, other,    name) {
            while (match(text, /\{[^}]*\}?/)) {
                name = substr(text, RSTART, RLENGTH)
                text = substr(text, RSTART + RLENGTH)
                if (name !~ /\}$/) return 1
                sub(/[* }].*/, "", name)
                sub(/[0-9]\$/, "", name)
                if (!index(other, name "}") && !index(other, name " ") && !index(other, name "*"))
                    return 1
            }
            return 0
        }
        function finish(    plain) {
            plain = theirs
            gsub(/%[0-9]\$/, "%", plain)
            if (is_translation && (lacks(english, plain) || lacks(theirs, english))) {
                printf "%s: the {blanks} of %s are not those of %s\n", file, theirs, english
                has_failed = 1
            }
            is_translation = 0
        }
        /^msgid / { finish(); english = substr($0, 7) }
        /^msgstr/ { finish(); is_translation = 1; theirs = substr($0, index($0, " ") + 1) }
        /^"/ { if (is_translation) theirs = theirs $0; else english = english $0 }
        /^$/ { finish() }
        END { finish(); exit has_failed }' >&2
}

# Merged first, so that the template says which texts are formats.
check_formats() {
    msgmerge --quiet --no-fuzzy-matching "$1" "$template" |
        msgfmt --check-format --check-header --output-file=/dev/null -
}

for po in "$@"; do
    if ! { msgcmp --no-fuzzy-matching "$po" "$template" && check_formats "$po" &&
        check_braces "$po"; }; then
        echo "$po is not fit to ship" >&2
        status=1
    fi
done
exit $status
