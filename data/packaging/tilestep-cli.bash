# Bash completion for tilestep and tilestep-cli. Commands and options come from their own --help.

_tilestep() {
    local program=$1 word=$2 previous=$3 choices='' command=()
    [[ $program != *-cli ]] || ((COMP_CWORD == 1)) || command=("${COMP_WORDS[1]}")
    if [[ $previous == --encoding ]]; then
        choices='csv base64 zlib gzip zstd'
    elif [[ $previous == --format ]]; then
        choices='text json sarif github junit'
    elif [[ $word == -* ]]; then
        choices=$("$program" "${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]+')
    elif [[ $program == *-cli ]] && ((COMP_CWORD == 1)); then
        choices=$("$program" --help | sed -nE 's/^  ([a-z-]+)  .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _tilestep tilestep tilestep-cli
