"""Grading one submission beside check50, and classes of two sizes."""

import itertools
import json
import shutil
import subprocess
import time
from pathlib import Path

from earlier import build_earlier, compare
from measure import HERE, TESTS, run, side_by_side

SUBMISSION = TESTS / "programs/labelled/free/correct/level_prompt.py"


def grading() -> None:
    shutil.copy(SUBMISSION, "game.py")
    grade = "guess grade game.py --assignment free"
    peer = f"check50 --dev '{HERE}/checks' --output json"
    marks = json.loads(run(f"{grade} --json"))["submissions"][0]
    passed = [result["passed"] for result in json.loads(run(peer))["results"]]
    if marks["score"] != marks["max_score"] or passed != [True] * 10:
        raise SystemExit(f"a correct program did not pass: {marks}, {passed}")
    ours, theirs = side_by_side(grade, peer, 1)
    print(f"a Python game: {ours:.2f} s, check50 {theirs:.2f} s: {theirs / ours:.1f} times as fast")


def make_class(size: int) -> Path:
    correct = sorted((TESTS / "programs/labelled/classic/correct").iterdir())
    folder = Path(f"class-{size}")
    folder.mkdir(exist_ok=True)
    for number, program in zip(range(size), itertools.cycle(correct)):
        shutil.copy(program, folder / f"student-{number}{program.suffix}")
    return folder


def grade_class(size: int, jobs: int, guess: str = "guess") -> tuple[float, float]:
    """The time, and the peak memory of guess itself in MB. Compilers are not counted."""
    folder = make_class(size)
    # Its records would be reused.
    shutil.rmtree(f"{folder}-out", ignore_errors=True)
    command = f"{guess} grade --class {folder} --assignment classic -j{jobs} --out {folder}-out"
    start, peak = time.perf_counter(), 0
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command.split(), stdout=quiet, stderr=quiet) as process:
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text().splitlines()
            peaks = [int(line.split()[1]) for line in status if line.startswith("VmHWM")]
            peak = max([peak, *peaks])
            time.sleep(0.05)
    if process.returncode != 0:
        raise SystemExit(f"{command} failed")
    return time.perf_counter() - start, peak * 1024 / 1e6


def whole_class() -> None:
    """The two take turns, since a machine's speed drifts."""
    earlier = str(build_earlier())
    turns = [(grade_class(30, 2)[0], grade_class(30, 2, earlier)[0]) for _ in range(3)]
    compare("30 students", *(sorted(runs)[1] for runs in zip(*turns, strict=True)))


def scale() -> None:
    turns = [(grade_class(30, 1), grade_class(30, 2)) for _ in range(3)]
    (alone, _), (small, small_memory) = (sorted(runs)[1] for runs in zip(*turns, strict=True))
    large, large_memory = grade_class(300, 2)
    print(f"30 students: {alone:.1f} s with one job, {small:.1f} s with two: {alone / small:.2f}")
    print(f"300 students: {large:.1f} s, {large / small:.1f} times as long as 30")
    print(f"memory: {small_memory:.1f} MB for 30, {large_memory:.1f} MB for 300")


def resubmission() -> None:
    """A class of 300, and the whole of it again after each of some students has resubmitted."""
    folder = make_class(300)

    def grade(flags: str, expected: str) -> float:
        start = time.perf_counter()
        told = run(f"guess grade --class {folder} --assignment classic -j2 --out out {flags} 2>&1")
        if expected not in told:
            raise SystemExit(f"guess did not say {expected!r}:\n{told[-2000:]}")
        return time.perf_counter() - start

    first = grade("", "300 marked")
    print(f"300 students: {first:.1f} s")
    for program in {path.suffix: path for path in sorted(folder.iterdir())}.values():
        program.write_bytes(program.read_bytes() + b"\n")
        again = grade("--add", "Reused 299 records, and graded 1 afresh")
        print(f"again after a new {program.suffix} file: {again:.2f} s, {again / first:.2%}")
