#!/usr/bin/env bash
# Checks the format of both crates, and lints them for the host and for the chip.
# The simulator's build compiles its C with -Wall -Wextra -Werror.
set -euo pipefail
cd "$(dirname "$0")"

./setup.sh
for crate in uno simulator; do
    cargo fmt --manifest-path "$crate/Cargo.toml" --check
    cargo clippy --manifest-path "$crate/Cargo.toml" --target-dir "$crate/target" \
        --locked --all-targets -- -D warnings
done
./avr-cargo.sh clippy -- -D warnings
