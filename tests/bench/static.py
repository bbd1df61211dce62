"""The static program from .ci/dist, beside the usual build and a C program."""

import shutil

from grading import SUBMISSION
from measure import TESTS, in_turns
from play import OPTIONS, prepare

BUILT = TESTS.parent / "target/dist/guess-linux-x86_64"

# Two equally fast programs may differ by this much.
NOISE = 1.05


def static() -> None:
    if not BUILT.exists():
        raise SystemExit("run .ci/dist first")
    shutil.copy(BUILT, "static")
    shutil.copy(SUBMISSION, "game.py")
    prepare()
    start = [f"./static {OPTIONS}", "./classic"]
    piped = [f"cat many | {guess} {OPTIONS}" for guess in ("./static", "guess")]
    grade = [f"{guess} grade game.py --assignment free" for guess in ("./static", "guess")]
    missed = []
    for name, peer, most, (ours, theirs) in [
        ("start-up", "C", 1.2, in_turns(start, 100, 21)),
        ("5,000,000 guesses", "the usual build", NOISE, in_turns(piped, 1, 21, shell=True)),
        ("grading a Python game", "the usual build", NOISE, in_turns(grade, 1, 11)),
    ]:
        times = f"{ours * 1e3:.4g} ms, {peer} {theirs * 1e3:.4g} ms"
        print(f"{name}: {times}: {ours / theirs:.2f} times as long")
        if ours > most * theirs:
            missed.append(name)
    if missed:
        raise SystemExit(f"too slow: {', '.join(missed)}")
