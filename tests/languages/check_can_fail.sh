#!/bin/sh
# check.sh passes a good translation, and refuses each kind of bad one.
set -eu
check=$(dirname "$(realpath "$0")")/check.sh
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

cat >good.po <<'PO'
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=n != 1;\n"

#, c-format
msgid "{%s} is %d"
msgstr "%2$d ist {%1$s}"

#, c-format
msgid "%d day"
msgid_plural "%d days"
msgstr[0] "%d Tag"
msgstr[1] "%d Tage"

#, no-c-format
msgid "Get {amount* coin} in {rest second}."
msgstr "In {rest Sekunde|Sekunden}: {amount* Münze|Münzen}."
PO
cp good.po template.pot
"$check" template.pot good.po 2>/dev/null

# shellcheck disable=SC2016
for harm in '/^#, no-c/,$d' 's/"In .*/""/' 's/no-c-format/fuzzy/' 's/2$d/2$s/' 's/%d Tage/%s Tage/' \
    '/Tage/d' 's/{rest Sek/{Rast Sek/' 's/{rest Sekunde|Sekunden}//' 's/Münzen}/Münzen/' \
    's/: {amount/ {range} {amount/'; do
    sed "$harm" good.po >bad.po
    if "$check" template.pot bad.po 2>/dev/null; then
        echo "it passed a translation after $harm" >&2
        exit 1
    fi
done
