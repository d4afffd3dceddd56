# Bash completion for saucerfall. The commands, the options and their choices come from --help.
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

_saucerfall() {
    local word=${COMP_WORDS[COMP_CWORD]#=} help value levels=({1..4}-{1..6})
    COMPREPLY=()
    help=$("${1/#\~/$HOME}" --help 2>/dev/null) || return
    value=$(_saucerfall_value_of "$help" "$(_saucerfall_option_before "$COMP_CWORD")")
    case $value:$word in
    *\|*:*) _saucerfall_offer -W "${value//|/ }" -- "$word" ;;
    N:*) ;;
    :-*) _saucerfall_offer -W "$(grep -oE -- '--[a-z-]+' <<<"$help" | sort -u)" -- "$word" ;;
    :*)
        case $(_saucerfall_command "$help") in
        '') _saucerfall_offer -W "$(sed -n 's/^  saucerfall \([a-z]*\).*/\1/p' <<<"$help")" -- "$word" ;;
        duel) _saucerfall_offer -W 'plain charged flying' -- "$word" ;;
        forage | list) ;;
        play | sim | agent)
            _saucerfall_offer -W "${levels[*]} endless daily invasion dungeon" -- "$word"
            _saucerfall_offer -f -- "$word"
            ;;
        *) _saucerfall_offer -f -- "$word" ;;
        esac
        ;;
    *) _saucerfall_offer -f -- "$word" ;;
    esac
}

complete -o filenames -F _saucerfall saucerfall
