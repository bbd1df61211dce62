#!/usr/bin/env bash
# Runs the firmware on a simulated Uno, first installing and building what is missing.
# Its arguments go to guess-sim; try --help.
set -euo pipefail
here=$(dirname "$0")

"$here/setup.sh"
[ -d "$here/simulator/target" ] || echo "Building the firmware and the simulator, once..." >&2
image=$("$here/build.sh" --quiet </dev/null)
simulator=$("$here/build-simulator.sh" --quiet </dev/null)
exec "$simulator" --image "$image" "$@"
