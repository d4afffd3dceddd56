# Bash completion for saucerfall. The commands, the options and their choices come from --help,
# and the levels and modes from `list`.
# shellcheck shell=bash

_saucerfall_offer() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@")
}

# Bash splits `--hero=plain` into three words.
_saucerfall_option_before() {
    local index=$(($1 - 1))
    [[ ${COMP_WORDS[index]} == = ]] && index=$((index - 1))
    printf '%s' "${COMP_WORDS[index]}"
}

# What the help says that an option takes: `N`, `FILE`, `easy|normal|hard`, or nothing.
_saucerfall_value_of() {
    awk -F '  +' -v option="$2" \
        'split($2, words, " ") == 2 && words[1] == option { print words[2] }' <<<"$1"
}

_saucerfall_command() {
    local index
    for ((index = 1; index < COMP_CWORD; index++)); do
        if [[ ${COMP_WORDS[index]} != [-=]* &&
            -z $(_saucerfall_value_of "$1" "$(_saucerfall_option_before "$index")") ]]; then
            printf '%s' "${COMP_WORDS[index]}"
            return
        fi
    done
}

# With the levels of a pack that an earlier --pack names.
_saucerfall_whats() {
    local index pack=()
    for ((index = 2; index < COMP_CWORD; index++)); do
        if [[ ${COMP_WORDS[index]} != = && $(_saucerfall_option_before "$index") == --pack ]]; then
            pack=(--pack "${COMP_WORDS[index]/#\~/$HOME}")
        fi
    done
    "$1" list "${pack[@]}" 2>/dev/null | sed -n 's/^\(levels\|modes\): //p' | tr ' ' '\n'
}

# Bash splits `PACK:LEVEL` at the colon too, and replaces only what follows it. A pack's names are a
# stranger's, so they are kept from `compgen -W`, which would expand them.
_saucerfall_offer_whats() {
    local word=$2 prefix='' what
    if [[ $word == : ]]; then
        prefix=${COMP_WORDS[COMP_CWORD - 1]}: word=
    elif [[ ${COMP_WORDS[COMP_CWORD - 1]} == : ]]; then
        prefix=${COMP_WORDS[COMP_CWORD - 2]}:
    fi
    while read -r what; do
        [[ $what != "$prefix$word"* ]] || COMPREPLY+=("${what#"$prefix"}")
    done < <(_saucerfall_whats "$1")
    [[ -n $prefix ]] || _saucerfall_offer -f -- "$word"
}

_saucerfall() {
    local program=${1/#\~/$HOME} word=${COMP_WORDS[COMP_CWORD]#=} help value
    COMPREPLY=()
    help=$("$program" --help 2>/dev/null) || return
    value=$(_saucerfall_value_of "$help" "$(_saucerfall_option_before "$COMP_CWORD")")
    case $value:$word in
    *\|*:*) _saucerfall_offer -W "${value//|/ }" -- "$word" ;;
    N:* | ADDRESS:*) ;;
    :-*) _saucerfall_offer -W "$(grep -oE -- '--[a-z-]+' <<<"$help" | sort -u)" -- "$word" ;;
    :*)
        case $(_saucerfall_command "$help") in
        '') _saucerfall_offer -W "$(sed -n 's/^  saucerfall \([a-z]*\).*/\1/p' <<<"$help")" -- "$word" ;;
        duel) _saucerfall_offer -W 'plain charged flying' -- "$word" ;;
        forage | join | list | texts) ;;
        play | sim | agent | host) _saucerfall_offer_whats "$program" "$word" ;;
        *) _saucerfall_offer -f -- "$word" ;;
        esac
        ;;
    *) _saucerfall_offer -f -- "$word" ;;
    esac
}

complete -o filenames -F _saucerfall saucerfall
