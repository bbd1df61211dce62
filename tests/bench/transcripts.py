"""Checking transcripts, beside cram, pexpect and Tcl expect; and a soak under load."""

import os
import subprocess
import time
from pathlib import Path

from measure import TESTS, in_turns, run, side_by_side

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
# Each peer is told the prompt, compares nothing else, and has its echo and its delays turned off.
TCL = f"""
log_user 0
set stty_init "-echo -opost"
spawn ./c
for {{set n 0}} {{$n < {EXCHANGES}}} {{incr n}} {{ expect -exact "n? "; send "$n\\r" }}
"""
PEXPECT = f"""
import pexpect
child = pexpect.spawn("./c", echo=False)
child.delaybeforesend = child.delayafterread = None
child.ptyproc.delayafterclose = 0
for n in range({EXCHANGES}):
    child.expect_exact(b"n? ")
    child.sendline(b"%d" % n)
"""


def write_long_transcripts() -> None:
    """From version 2 on, the terminal echoes what is typed."""
    turns = "".join(f"n? [[{n}]]\ntwice: {2 * n}\n" for n in range(EXCHANGES))
    for version in 1, 2, 3:
        Path(f"{version}.transcript").write_text(f"@transcript {version}\n{turns}n? [EOF]\n")


def compared(ours: float, theirs: float) -> str:
    if ours <= theirs:
        return f"{theirs / ours:.2f} times as fast"
    return f"{ours / theirs:.2f} times as long"


def sessions() -> None:
    Path("sessions").mkdir()
    for seed in range(200):
        options, answers = f"--mode classic --seed {seed}", "printf '%s\\n' 50 25 75 12 88"
        run(f"{answers} | guess record sessions/{seed}.transcript {options}")
        session = f"{answers} | guess {options}"
        expected = "".join(f"  {line}\n" for line in run(session).splitlines())
        Path(f"sessions/{seed}.t").write_text(f"  $ {session}\n{expected}")
    for jobs in 1, 2:
        # cram has no jobs of its own, so that many share the files.
        cram = f"ls sessions/*.t | xargs -P {jobs} -n {200 // jobs} cram"
        ours, theirs = side_by_side(f"guess check sessions --jobs {jobs}", cram, 2, shell=True)
        times = f"{ours:.3f} s, cram {theirs:.3f} s"
        print(f"200 sessions, {jobs} at a time: {times}: {compared(ours, theirs)}")


def copied_sessions(files: int) -> None:
    """Each run of a user's program gets a scratch folder, with copies of its data files."""
    project = Path(f"project-{files}").resolve()
    project.mkdir()
    run(f"cc -O2 -o {project}/c '{ECHO}/double.c'")
    for number in range(files):
        (project / f"{number}.txt").write_text("data\n" * 200)
    run(f"cd {project} && seq 5 | guess record 0.transcript -- ./c")
    session = f"seq 5 | {project}/c; echo"
    expected = "".join(f"  {line}\n" for line in run(session).splitlines())
    copying = f"  $ cp {project}/*.txt .\n" if files else ""
    for number in range(200):
        (project / f"{number}.transcript").write_text((project / "0.transcript").read_text())
        Path(f"{number}.t").write_text(f"{copying}  $ {session}\n{expected}")
    ours, theirs = side_by_side(f"guess check {project} --jobs 1", "cram *.t", 2, shell=True)
    times = f"{ours:.3f} s, cram {theirs:.3f} s"
    print(f"200 sessions of a C program with {files} files: {times}: {compared(ours, theirs)}")


def matching() -> None:
    """Lines with wildcards and one expression, with white space ignored."""
    for size in 4_000, 40_000:
        lines = "".join(f"line {number} [..] ok\n" for number in range(size))
        Path("m.transcript").write_text(f"@transcript 2\n@command cat m.txt\n[/\\w+/]\n{lines}")
        printed = "".join(f"line {number} x ok\n" for number in range(size))
        Path("m.txt").write_text(f"José\n{printed}")
        (taken,) = in_turns(["guess check m.transcript --ignore-whitespace"], 1, 5)
        print(f"matching {size} lines: {taken:.3f} s")


def exchanges() -> None:
    run(PROGRAMS["C"][0])
    write_long_transcripts()
    Path("peer.exp").write_text(TCL)
    Path("peer.py").write_text(PEXPECT)
    commands = [f"guess check {version}.transcript -- ./c" for version in (1, 2, 3)]
    times = in_turns([*commands, "expect peer.exp", "python3 peer.py"], 1, 11)
    *versions, tcl, python = (total / EXCHANGES * 1e6 for total in times)
    for version, ours in enumerate(versions, 1):
        print(f"an exchange with a C program, in version {version}: {ours:.1f} µs")
        print(f"  Tcl expect {tcl:.1f} µs: {compared(ours, tcl)}")
        print(f"  pexpect {python:.1f} µs: {compared(ours, python)}")


def transcripts() -> None:
    print(f"load average: {os.getloadavg()[0]:.1f}")
    sessions()
    copied_sessions(0)
    copied_sessions(20)
    exchanges()
    matching()


def soak() -> None:
    """A reply given to the wrong turn fails the transcript, and so the soak."""
    write_long_transcripts()
    spin = ["sh", "-c", "while :; do :; done"]
    load = [subprocess.Popen(spin) for _ in range(os.cpu_count() or 1)]
    try:
        for language, (build, command) in PROGRAMS.items():
            run(build)
            for version in 1, 2:
                start = time.perf_counter()
                run(f"guess check {version}.transcript --timeout 60 -- {command}")
                replies = f"{EXCHANGES} replies, each in its turn"
                elapsed = time.perf_counter() - start
                print(f"{language}, version {version}: {replies}, in {elapsed:.0f} s")
    finally:
        for process in load:
            process.kill()
            process.wait()
