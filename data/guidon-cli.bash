# Bash completion for guidon-cli. It asks the program, so it knows every command and rule set.

_guidon_cli_words() {
    local program=${COMP_WORDS[0]} command=${COMP_WORDS[1]} game=${COMP_WORDS[2]-}
    local current=$1 previous=$2
    if ((COMP_CWORD == 1)); then
        "$program" --help | sed -n 's/^  \([a-z-]*\) .*/\1/p'
    elif [[ $current == -* ]]; then
        "$program" "$command" --help | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p'
    elif [[ $previous == --scenario ]]; then
        "$program" scenarios | sed -n 's/^\([^ ][^ ]*\) .*/\1/p'
    elif [[ $previous == --paper ]]; then
        echo a4 letter
    elif [[ $previous == --units ]]; then
        echo in cm
    elif [[ $command == print ]] && ((COMP_CWORD == 3)); then
        echo log roster orders casualties reference briefing cards labels report player unit-cards service campaign pack
    elif [[ $command == "do" || $command == odds ]] && ((COMP_CWORD == 3)); then
        "$program" procedures "$game" | sed -n 's/^[* ] \([a-z][^ ]*\).*/\1/p'
    elif [[ $command == "do" || $command == odds ]] && ((COMP_CWORD > 3)); then
        "$program" procedures "$game" | grep "^[* ] ${COMP_WORDS[3]} " | grep -o '[a-z-]*='
    fi
}

_guidon_cli() {
    local words
    words=$(_guidon_cli_words "$2" "$3" 2>/dev/null | tr -cd 'A-Za-z0-9_=\n -')
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null || true
}

complete -o default -F _guidon_cli guidon-cli
