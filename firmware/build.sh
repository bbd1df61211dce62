#!/usr/bin/env bash
# Builds the image for the Arduino Uno, and prints the path of its ELF file.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

"$here/avr-cargo.sh" build "$@"
echo "$here/uno/target/avr-none/release/guess-uno.elf"
