"""Grading the labelled set, beside the grader of an earlier commit."""

import json
import os
import resource
import subprocess
import time
from pathlib import Path

from earlier import EARLIER, REPOSITORY, build_earlier, compare
from measure import TESTS

LABELLED = TESTS / "programs/labelled"


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def grade(guess: str, source: Path, rubric: str, programs: list[Path]) -> tuple[float, float]:
    """Seconds by the clock and of processor time. Each commit reads its own rubric file."""
    file = source / "docs/level-game.ron"
    choice = f"--rubric={file}" if rubric == "level" else f"--assignment={rubric}"
    # The cache starts empty, so the time to fill it is counted.
    variables = os.environ | {"XDG_CACHE_HOME": str(Path("cache").resolve())}
    command = [guess, "grade", "--json", choice, *map(str, programs)]
    start, used = time.perf_counter(), processor_seconds()
    done = subprocess.run(command, env=variables, capture_output=True, text=True, check=False)
    taken = time.perf_counter() - start, processor_seconds() - used
    if done.returncode != 0 or len(json.loads(done.stdout)["submissions"]) != len(programs):
        raise SystemExit(f"{guess} did not grade all of {rubric}:\n{done.stderr[-2000:]}")
    return taken


def labelled() -> None:
    """The two take turns, a rubric at a time, since a machine's speed drifts."""
    earlier = str(build_earlier())
    ours, theirs = [], []
    for rubric in sorted(LABELLED.iterdir()):
        programs = sorted(rubric.glob("*/*"))
        ours.append(grade("guess", REPOSITORY, rubric.name, programs))
        theirs.append(grade(earlier, EARLIER / "source", rubric.name, programs))
        compare(f"{rubric.name}, {len(programs)} programs", ours[-1][0], theirs[-1][0])
    for at, what in enumerate(["the labelled set", "its processor time"]):
        compare(what, sum(times[at] for times in ours), sum(times[at] for times in theirs))
