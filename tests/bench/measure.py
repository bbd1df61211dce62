"""Timing and memory, by hyperfine and GNU time. Everything runs in the current folder."""

import json
import subprocess
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
TESTS = HERE.parent


def run(command: str) -> str:
    """Runs a shell command that must succeed, and returns its output."""
    done = subprocess.run(command, shell=True, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{command} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout


def seconds(command: str, runs: int, *, shell: bool = False) -> float:
    """The median time of a command."""
    flags = ["--runs", str(runs), "--warmup", str(runs // 5), "--export-json", "times.json"]
    if not shell:
        flags.append("--shell=none")
    subprocess.run(["hyperfine", *flags, command], check=True, capture_output=True)
    return float(json.loads(Path("times.json").read_text())["results"][0]["median"])


def in_turns(commands: list[str], runs: int, turns: int, *, shell: bool = False) -> list[float]:
    """The median time of each. They take turns, since a machine's speed drifts."""
    times = [[seconds(command, runs, shell=shell) for command in commands] for _ in range(turns)]
    return [median(own) for own in zip(*times, strict=True)]


def side_by_side(ours: str, theirs: str, runs: int, *, shell: bool = False) -> tuple[float, float]:
    our_time, their_time = in_turns([ours, theirs], runs, 5, shell=shell)
    return our_time, their_time


def seconds_and_megabytes(command: str) -> tuple[float, float]:
    """One run's time, and the peak memory of its largest process."""
    run(f"/usr/bin/time -o usage -f '%e %M' {command} >/dev/null")
    elapsed, kibibytes = Path("usage").read_text().split()
    return float(elapsed), int(kibibytes) * 1024 / 1e6
