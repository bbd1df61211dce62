#!/usr/bin/env bash
# Gradescope runs this once, as root, while it builds the autograder's image.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install --yes --no-install-recommends \
    gcc g++ libc6-dev python3 default-jdk-headless nodejs rustc patchelf

chmod +x guess
if ! ./guess --version; then
    # This guess was built against a newer C library than the image has. Only guess
    # moves to the one that came with it; students' programs keep the image's.
    loaders=("$PWD"/lib/ld-*)
    chmod +x "${loaders[0]}"
    patchelf --set-interpreter "${loaders[0]}" guess
    patchelf --force-rpath --set-rpath "$PWD/lib" guess
    ./guess --version
fi
