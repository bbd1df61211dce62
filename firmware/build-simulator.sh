#!/usr/bin/env bash
# Builds guess-sim, and prints its path.
set -euo pipefail
crate=$(cd "$(dirname "$0")/simulator" && pwd)

cargo build --locked --manifest-path "$crate/Cargo.toml" --target-dir "$crate/target" "$@"
echo "$crate/target/debug/guess-sim"
