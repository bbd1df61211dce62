"""Runs the benchmarks named on the command line, each in an empty folder."""

import contextlib
import sys
import tempfile

from grading import grading, resubmission, scale, whole_class
from labelled import labelled
from play import play
from review import review
from static import static
from transcripts import soak, transcripts

BENCHMARKS = {
    "play": play,
    "transcripts": transcripts,
    "soak": soak,
    "grading": grading,
    "class": whole_class,
    "scale": scale,
    "resubmission": resubmission,
    "review": review,
    "labelled": labelled,
    "static": static,
}

names = sys.argv[1:] or [name for name in BENCHMARKS if name != "static"]
if not set(names) <= set(BENCHMARKS):
    raise SystemExit(f"choose among: {' '.join(BENCHMARKS)}")
for name in names:
    print(f"== {name}", flush=True)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        BENCHMARKS[name]()
