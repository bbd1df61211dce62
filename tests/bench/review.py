"""Opening a student and saving in the review page, in Chromium, with 30 students and with 3,000."""

import itertools
import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from selenium import webdriver

from measure import TESTS, run

TURNS = 60
# Seconds between two actions. The server starts on the reports in a pause this long.
PAUSE = 0.3

# Presses a key. Returns the milliseconds until the page is laid out, and the server's part of them.
PRESS = """
const [key, done] = arguments;
performance.clearResourceTimings();
const start = performance.now();
new MutationObserver((_, observer) => {
  if (document.body.ariaBusy === "true") return;
  observer.disconnect();
  document.body.getBoundingClientRect();
  const elapsed = performance.now() - start;
  setTimeout(() => {
    const request = performance.getEntriesByType("resource").find((it) => !/since=/.test(it.name));
    done([elapsed, request.responseEnd - request.requestStart]);
  }, 50);
}).observe(document.body, { attributeFilter: ["aria-busy"] });
document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
"""


def multiply(size: int) -> Path:
    """Copies of the sample class's marks, with a comment for each student."""
    folder = Path(shutil.copytree("sample", f"marks-{size}"))
    results = json.loads((folder / "results.json").read_text())
    names = [f"student-{number:04}" for number in range(size)]
    copies = zip(names, itertools.cycle(results["submissions"]))
    results["submissions"] = [student | {"name": name} for name, student in copies]
    (folder / "results.json").write_text(json.dumps(results))
    rows = "".join(f"{name},,Thank you for your work.\n" for name in names)
    (folder / "decisions.csv").write_text(f"student,mark,comment\n{rows}")
    run(f"guess report {folder}")
    return folder


@contextmanager
def page(folder: Path) -> Iterator[webdriver.Chrome]:
    options = webdriver.ChromeOptions()
    for flag in ["headless", "disable-gpu", "disable-component-update", "window-size=1280,900"]:
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    driver = webdriver.ChromeService(shutil.which("chromedriver"))
    command = ["guess", "review", "--no-open", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            with webdriver.Chrome(options, driver) as browser:
                browser.get(server.stdout.readline().decode().strip() + "?sort=name")
                yield browser
        finally:
            server.terminate()


def times(size: int) -> dict[str, list[float]]:
    """For each action, the median time in all and that of the server."""
    folder = multiply(size)
    taken: dict[str, list[list[float]]] = {"opening a student": [], "saving": []}
    with page(folder) as browser:
        for turn in range(TURNS):
            # Both classes show the same twenty students, and every save changes a mark.
            keys = ("jk"[turn // 20 % 2], "pf"[turn // 20 % 2])
            for own, key in zip(taken.values(), keys, strict=True):
                time.sleep(PAUSE)
                own.append(browser.execute_async_script(PRESS, key))
                # A student with full marks opens with no row chosen.
                webdriver.ActionChains(browser).send_keys(webdriver.Keys.DOWN).perform()
    saves = (folder / "edits.jsonl").read_text().count("is_pending")
    if saves < TURNS - 2:
        raise SystemExit(f"only {saves} of {TURNS} edits were saved")
    return {name: [median(part) for part in zip(*own, strict=True)] for name, own in taken.items()}


def review() -> None:
    run(f"guess grade --class '{TESTS}/../docs/sample-class' --assignment csc100 --out sample")
    small, large = times(30), times(3000)
    parts = ["", ", the server's part"]
    for name in small:
        for part, few, many in zip(parts, small[name], large[name], strict=True):
            print(f"{name}{part}: {many:.1f} ms with 3,000, {few:.1f} ms with 30: {many / few:.2f}")
