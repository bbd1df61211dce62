# Save as .github/workflows/grade.yml, and put guess-linux-x86_64 in .github.
name: Grade
on: push
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Play the game
        shell: bash
        run: |
          install .github/guess-linux-x86_64 "$RUNNER_TEMP/guess"
          "$RUNNER_TEMP/guess" grade . --assignment csc100 --fail-under 100 --annotate |
            sed 's/^/    /' | tee "$GITHUB_STEP_SUMMARY"
