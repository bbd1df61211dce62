# shellcheck shell=bash
# Makes draws of a script's random numbers. bash reads this before the script.

enable -f "${BASH_SOURCE[0]%/*}/preload.so" guess_draw 2>/dev/null || return 0

# One number from a range is a draw.
shuf() (
    IFS=' '
    one='(-r?n ?|--head-count[= ])1( |$)'
    range='(-r?i ?|--input-range[= ])([0-9]+)-([0-9]+)'
    [[ $* =~ $one && $* =~ $range ]] || exec shuf "$@"
    number=$(command shuf "$@") || exit
    guess_draw "${BASH_REMATCH[2]}" "${BASH_REMATCH[3]}" "$number"
)
