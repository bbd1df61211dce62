#!/usr/bin/env bash
# Installs whatever is missing to build the firmware, simulate it and build Arduino sketches.
set -euo pipefail

fail() {
    echo "error: $*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_packages() {
    local packages=(gcc libc6-dev gcc-avr avr-libc libsimavr-dev libelf-dev arduino-core-avr)
    local package missing=()
    if ! command -v dpkg-query >/dev/null; then
        echo "note: no apt here; install your system's equivalents of: ${packages[*]}" >&2
        return
    fi
    for package in "${packages[@]}"; do
        if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
            missing+=("$package")
        fi
    done
    [ ${#missing[@]} -ne 0 ] || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Rust ships no compiled `core` for the AVR, so the build needs its source.
install_rust_src() {
    local rustlib version
    command -v rustc >/dev/null || fail "rustc is not on the PATH; install Rust with rustup"
    rustlib=$(rustc --print sysroot)/lib/rustlib
    [ ! -f "$rustlib/src/rust/library/core/Cargo.toml" ] || return 0
    echo "Installing rust-src" >&2
    if command -v rustup >/dev/null && rustup component add rust-src; then
        return
    fi
    version=$(rustc --version | cut -d ' ' -f 2)
    command -v micromamba >/dev/null ||
        fail "rustup could not add rust-src; unpack that of Rust $version into $rustlib/src"
    echo "Taking rust-src $version from conda-forge instead" >&2
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    micromamba create -q -y -p "$scratch/env" -c conda-forge --no-deps "rust-src=$version"
    if [ -w "$rustlib" ]; then
        cp -RL "$scratch/env/lib/rustlib/src" "$rustlib/"
    else
        as_root cp -RL "$scratch/env/lib/rustlib/src" "$rustlib/"
    fi
}

install_packages >&2
install_rust_src >&2
