# Tests every push. A tag such as v0.2.0 also makes a release with the programs and wheels.
name: CI
on: [push, pull_request]
permissions:
  contents: read
env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Allow the user namespaces that cap a graded program's processes
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/test

  build:
    if: github.ref_type == 'tag' && startsWith(github.ref_name, 'v')
    strategy:
      matrix:
        include:
          - { system: ubuntu-24.04, native: guess-linux-x86_64, targets: "" }
          - { system: macos-15, native: guess-macos-aarch64, targets: aarch64-apple-darwin x86_64-apple-darwin }
    runs-on: ${{ matrix.system }}
    env:
      GUESS: target/dist/${{ matrix.native }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: .ci/dist ${{ matrix.targets }}
      - name: The tag is the program's version
        run: test "$("$GUESS" --version)" = "guess ${GITHUB_REF_NAME#v}"
      - name: It plays the handout's example
        run: '"$GUESS" --seed 713483 --layout handout < transcripts/csc100-example.in | cmp - transcripts/csc100-example.txt'
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: target/dist

  release:
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
