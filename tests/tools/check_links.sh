#!/bin/sh
# Each link of the manual leads to a file and a heading, and each page has a link to it.
# Usage: check_links.sh SOURCE_FOLDER
set -eu
cd "$1"
export LC_ALL=C

links_of() {
    awk '/^ *```/ { is_code = !is_code } !is_code' "$1" | grep -oE '\]\([^):]+\)' | sed 's/^..//; s/.$//'
}

# As Git hosts make them: small letters, hyphens for spaces, and no punctuation.
anchors_of() {
    sed -n 's/^##* //p' "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd 'a-z0-9_\n-'
}

check_page() {
    links_of "$1" | while IFS='#' read -r name anchor; do
        target=$(dirname "$1")/${name:-$(basename "$1")}
        if [ ! -e "$target" ]; then
            echo "$1: there is no $name"
        elif [ -n "$anchor" ] && ! anchors_of "$target" | grep -qxF -- "$anchor"; then
            echo "$1: there is no heading for $name#$anchor"
        fi
    done
}

problems=$(
    for page in README.md docs/*.md; do
        check_page "$page"
    done
    for page in docs/*.md; do
        grep -qE "[(/]$(basename "$page")[)#]" README.md docs/for-*.md ||
            echo "$page: neither the README nor a reader's page leads to it"
    done
)
[ -z "$problems" ] || {
    echo "$problems" >&2
    exit 1
}
