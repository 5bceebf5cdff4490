#!/bin/bash
# Prints a table of CPU seconds on one thread: a search unsplit, and in JOBS jobs (default 64).
# Usage: scripts/measure-jobs.sh [STATEMENT...]
set -euo pipefail

drawless=$(realpath "${DRAWLESS:-target/release/drawless}")
jobs=${JOBS:-64}
(($# > 0)) || set -- "W(2,5) <= 178" "w(3,12) <= 135" "strong(cube(4,3)) = first"

root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT

# Runs drawless with its output in $root/out, and prints its CPU seconds.
cpu() {
    local TIMEFORMAT='%U %S'
    { time "$drawless" "$@" --threads 1 >"$root/out" 2>&3; } 3>&2 2>&1 | awk '{ print $1 + $2 }'
}

echo "| statement | unsplit | split | $jobs jobs | merge | jobs / unsplit | largest job / jobs | estimate / jobs |"
echo "|---|---|---|---|---|---|---|---|"
for statement in "$@"; do
    # Deleting the last folder would make the next files dearer to create.
    work=$(mktemp -d -p "$root")
    unsplit=$(cpu prove "$statement")
    split=$(cpu split "$statement" --jobs "$jobs" --work "$work" --json)
    estimate=$(sed 's/.*"estimated_seconds":\([^,}]*\).*/\1/' "$root/out")
    for job in $(seq "$jobs"); do cpu work "$work" --job "$job"; done >"$root/times"
    merge=$(cpu merge "$work" -o "$root/cert")
    printf '| `%s` ' "$statement"
    awk -v unsplit="$unsplit" -v cut="$split" -v merge="$merge" -v estimate="$estimate" '
        { total += $1; if ($1 > largest) largest = $1 }
        END {
            printf "| %.2f | %.2f | %.2f | %.2f ", unsplit, cut, total, merge
            printf "| %.2f | %.3f | %.2f |\n", total / unsplit, largest / total, estimate / total
        }' "$root/times"
done
