#!/bin/sh
# Holds each layer to allowed.txt, the OS to base/platform, and the simulation
# to whole numbers and no state of its own. A type's name means one thing.
# Usage: check.sh SRC_FOLDER SIM_OBJECT_CODE
set -euf
src=$1 sim_code=$2
allowed=$(dirname "$0")/allowed.txt

is_allowed() {
    header=$1
    for pattern in $patterns; do
        case $pattern:$header in
        system:*SDL* | system:*..* | system:saucerfall/*) ;;
        system:*) [ -d "$src/${header%%/*}" ] || return 0 ;;
        *:*..*) ;;
        *) eval "case \$header in $pattern) return 0 ;; esac" ;;
        esac
    done
    return 1
}

# Prints a line for each #include: the header, and then where it is.
includes_in() {
    grep -rnE --include='*.[ch]' '^\s*#\s*include' "$@" |
        sed -E 's/^([^:]*:[0-9]+):[^"<]*["<]([^">]*).*/\2 \1/'
}

check_includes() {
    for layer in $(cd "$src" && find . -mindepth 1 -maxdepth 1 -type d | cut -c3-); do
        patterns="$layer/* $(sed -n "s/^$layer //p" "$allowed")"
        includes_in "$src/$layer" | while read -r name place; do
            is_allowed "$name" || echo "$place: $layer may not include $name"
        done
    done
}

# Nor may the World come in by way of the headers that the presentation is allowed.
check_world_is_hidden() {
    shown=" $(sed -n 's/^present //p' "$allowed" | tr '\n' ' ')"
    for header in $shown; do
        [ -f "$src/$header" ] || continue
        includes_in -H "$src/$header" | grep -E '^(sim|level)/' | while read -r name place; do
            case $shown in
            *" $name "*) ;;
            *) echo "$place: present would see $name" ;;
            esac
        done
    done
}

# The second list is of calls that come with stdio.h and stdlib.h, which every layer may include.
check_os_is_in_platform() {
    headers='(sys|arpa|netinet|linux)/.*|net/if.*|aio|dirent|dlfcn|fcntl|fnmatch|ftw|glob|grp|ifaddrs'
    headers="$headers|langinfo|libgen|link|mqueue|netdb|poll|pthread|pwd|regex|sched|semaphore"
    headers="$headers|signal|spawn|strings|syslog|termios|threads|time|unistd|utime|wordexp"
    calls='fopen|freopen|tmpfile|mk[sd]temp|remove|rename|realpath|(get|set|put|unset)env|system|popen'
    includes_in "$src" | grep -vF " $src/base/platform/" | grep -E "^($headers)\.h " |
        while read -r name place; do
            echo "$place: only base/platform may include $name"
        done
    grep -rnoE --include='*.[ch]' "(^|[^[:alnum:]_.>])($calls)\(" "$src" |
        grep -vF "$src/base/platform/" |
        sed -E 's/:[^:a-z]?([a-z]+)\($/: only base\/platform may call \1/'
}

# Prints the headers of app that the files include, directly or through other headers.
app_headers_reached() {
    reached=''
    while [ $# -gt 0 ]; do
        names=$(includes_in -H "$@" | sed -n 's#^\(app/[^ ]*\) .*#\1#p')
        set --
        for name in $names; do
            case "$reached " in
            *" $name "*) continue ;;
            esac
            reached="$reached $name"
            echo "$name"
            [ ! -f "$src/$name" ] || set -- "$@" "$src/$name"
        done
    done
}

# Usage: forbid_within_app FOLDER PATTERN
forbid_within_app() {
    [ -d "$src/$1" ] || return 0
    app_headers_reached "$src/$1" | grep -E "^app/($2)" | sed "s#^#$1 may not reach #"
}

# The game knows of no screen, and a screen cannot open another: it returns a Next.
check_screens() {
    forbid_within_app app/game 'screens/|ui/|(screen|next|flow|router)\.h'
    forbid_within_app app/ui 'screens/|(flow|router)\.h'
    forbid_within_app app/screens 'router\.h'
}

check_whole_numbers() {
    find "$src/sim" -name '*.[ch]' | while read -r file; do
        if sed -zE 's#/\*([^*]|\*+[^*/])*\*+/|"([^"\\]|\\.)*"##g' "$file" |
            grep -qE '\b(float|double)\b|\b[0-9]+(\.|e[-+]?[0-9])|[^]A-Za-z_)]\.[0-9]'; then
            echo "$file: sim may not use floating point"
        fi
    done
}

check_type_names() {
    grep -rhE --include='*.[ch]' '^\} [A-Z][A-Za-z0-9]*;' "$src" | sort | uniq -d |
        sed -E 's/^\} (.*);.*/two types are called \1/'
}

# Names that start with _ or . are the compiler's and the sanitizers'.
check_object_code() {
    objdump -t "$sim_code" |
        awk '$NF !~ /^[_.]/ && /[ \t](\.t?bss|\.t?data|\*COM\*)/ && !/\.data\.rel\.ro/ {
                 print "sim may not have the variable " $NF }'
    nm "$sim_code" |
        awk '$1 == "U" { used[$2] } NF == 3 { defined[$3] }
             END { for (name in used) if (!(name in defined)) print name }' |
        grep -vE '^(_|(buffer|error|point|direction|rng|text|utf8)_|scramble$)' |
        grep -vE '^([mc]alloc|free|abs|bcmp|mem(set|cpy|move|cmp|chr)|str(len|cmp))$' |
        sed 's/^/sim may not call /'
}

objdump -t "$sim_code" >/dev/null
faults=$(check_includes && check_world_is_hidden && check_screens && check_os_is_in_platform &&
    check_whole_numbers && check_type_names && check_object_code)
if [ -n "$faults" ]; then
    echo "$faults" >&2
    exit 1
fi
