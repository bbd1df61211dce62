"""The grader of the last release, as a peer."""

from pathlib import Path

from measure import TESTS, run

COMMIT = "9fa5b66"
REPOSITORY = TESTS.parent
EARLIER = REPOSITORY / f"target/bench-{COMMIT}"


def build_earlier() -> Path:
    source = EARLIER / "source"
    source.mkdir(parents=True, exist_ok=True)
    run(f"git -C '{REPOSITORY}' archive {COMMIT} | tar -x -C '{source}'")
    run(f"cd '{source}' && cargo build --release --locked --target-dir ..")
    # A copy, as today's is.
    run(f"install '{EARLIER}/release/guess' '{EARLIER}/guess'")
    return EARLIER / "guess"


def compare(what: str, ours: float, theirs: float) -> None:
    ratio = theirs / ours
    print(f"{what}: {ours:.1f} s, {COMMIT} {theirs:.1f} s: {ratio:.2f} times as fast", flush=True)
