#!/usr/bin/env bash
# Runs a cargo command, such as build or clippy, on the firmware for the ATmega328P.
set -euo pipefail

# Cargo reads uno/.cargo/config.toml only from inside that folder.
cd "$(dirname "$0")/uno"

if ! command -v avr-gcc >/dev/null || [ ! -d "$(rustc --print sysroot)/lib/rustlib/src/rust" ]; then
    echo "error: the firmware needs avr-gcc and rust-src; run firmware/setup.sh" >&2
    exit 1
fi

# Each of these would override that file, or the profile that makes the image fit.
unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS CARGO_BUILD_TARGET CARGO_INCREMENTAL "${!CARGO_PROFILE_@}"

# The target is tier 3, so building `core` and using its assembly are unstable.
export RUSTC_BOOTSTRAP=1
# Hides a log line about -no-pie, which rustc retries without. Compiler warnings still show.
export RUSTC_LOG=error
exec cargo "$1" --release --locked --features chip --target-dir target "${@:2}"
