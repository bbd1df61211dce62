#!/usr/bin/env bash
# Gradescope runs this once, as root, while it builds the autograder's image.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

export DEBIAN_FRONTEND=noninteractive
apt-get update

# The image's own compilers are years old, so they come from conda-forge, by way of its
# library rattler. run_autograder puts them on the PATH.
if [ -s packages.txt ]; then
    apt-get install --yes --no-install-recommends ca-certificates python3-pip
    scratch=$(mktemp -d)
    python3 -m pip install --no-cache-dir --target "$scratch" py-rattler==0.30.0
    PYTHONPATH=$scratch RATTLER_CACHE_DIR=$scratch/cache \
        xargs --arg-file packages.txt python3 install.py /opt/guess
    rm -rf "$scratch"
fi

chmod +x guess
if ! ./guess --version; then
    # This guess was built against a newer C library than the image has. Only guess
    # moves to the one that came with it; students' programs keep the image's.
    apt-get install --yes --no-install-recommends patchelf
    loaders=("$PWD"/lib/ld-*)
    chmod +x "${loaders[0]}"
    patchelf --set-interpreter "${loaders[0]}" guess
    patchelf --force-rpath --set-rpath "$PWD/lib" guess
    ./guess --version
fi
