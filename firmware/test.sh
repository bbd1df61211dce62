#!/usr/bin/env bash
# Installs what is missing, builds the image and the simulator, and runs all the firmware's tests.
set -euo pipefail
cd "$(dirname "$0")"

./setup.sh
./build.sh
for crate in uno simulator; do
    cargo test --manifest-path "$crate/Cargo.toml" --target-dir "$crate/target" --locked
done
cd ..
cargo test --locked --bin guess --test all -- --ignored launch:: firmware::
