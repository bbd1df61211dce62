"""Checking transcripts, beside cram, pexpect and Tcl expect; and a soak under load."""

import os
import subprocess
import time
from pathlib import Path

import pexpect

from measure import TESTS, run, side_by_side

ECHO = TESTS / "programs" / "echo"
EXCHANGES = 20_000
PROGRAMS = {
    "C": (f"cc -O2 -o c '{ECHO}/double.c'", "./c"),
    "C++": (f"c++ -O2 -o cpp '{ECHO}/double.cpp'", "./cpp"),
    "Python": ("", f"python3 '{ECHO}/double.py'"),
    "Java": (f"javac -d . '{ECHO}/Double.java'", "java Double"),
    "Node": ("", f"node '{ECHO}/double.js'"),
    "Rust": (f"rustc -O -o rust '{ECHO}/double.rs'", "./rust"),
    "bash": ("", f"bash '{ECHO}/double.sh'"),
    "sh -c": ("", "sh -c './c; true'"),
}
TCL = f"""
log_user 0
spawn ./c
for {{set n 0}} {{$n < {EXCHANGES}}} {{incr n}} {{ expect -exact "n? "; send "$n\\r" }}
"""


def write_long_transcript() -> None:
    turns = "".join(f"n? [[{n}]]\ntwice: {2 * n}\n" for n in range(EXCHANGES))
    Path("long.transcript").write_text(f"@transcript 1\n{turns}n? [EOF]\n")


def sessions() -> None:
    Path("sessions").mkdir()
    for seed in range(200):
        options, answers = f"--mode classic --seed {seed}", "printf '%s\\n' 50 25 75 12 88"
        run(f"{answers} | guess record sessions/{seed}.transcript {options}")
        session = f"{answers} | guess {options}"
        expected = "".join(f"  {line}\n" for line in run(session).splitlines())
        Path(f"sessions/{seed}.t").write_text(f"  $ {session}\n{expected}")
    ours, theirs = side_by_side("guess check sessions", "cram sessions", 2)
    print(f"200 sessions: {ours:.3f} s, cram {theirs:.3f} s: {theirs / ours:.1f} times as fast")


def pexpect_exchange() -> float:
    count = 100
    child = pexpect.spawn("./c")
    child.expect_exact("n? ")
    start = time.perf_counter()
    for n in range(count):
        child.sendline(str(n))
        child.expect_exact("n? ")
    elapsed = time.perf_counter() - start
    child.close()
    return elapsed / count


def transcripts() -> None:
    sessions()
    run(PROGRAMS["C"][0])
    write_long_transcript()
    Path("peer.exp").write_text(TCL)
    both = side_by_side("guess check long.transcript -- ./c", "expect peer.exp", 1)
    ours, tcl, python = both[0] / EXCHANGES, both[1] / EXCHANGES, pexpect_exchange()
    print(f"an exchange with a C program: {ours * 1e6:.0f} µs")
    print(f"  pexpect {python * 1e6:.0f} µs: we are {python / ours:.0f} times as fast")
    print(f"  Tcl expect {tcl * 1e6:.0f} µs: we take {ours / tcl:.2f} times as long")


def soak() -> None:
    """A reply given to the wrong turn fails the transcript, and so the soak."""
    write_long_transcript()
    spin = ["sh", "-c", "while :; do :; done"]
    load = [subprocess.Popen(spin) for _ in range(os.cpu_count() or 1)]
    try:
        for language, (build, command) in PROGRAMS.items():
            run(build)
            start = time.perf_counter()
            run(f"guess check long.transcript --timeout 60 -- {command}")
            elapsed = time.perf_counter() - start
            print(f"{language}: {EXCHANGES} replies, each in its turn, in {elapsed:.0f} s")
    finally:
        for process in load:
            process.kill()
            process.wait()
