"""The game over a pipe, beside a C loop."""

from pathlib import Path

from measure import HERE, run, seconds, seconds_and_megabytes, side_by_side

OPTIONS = "--mode classic --secret 50"
GUESS = f"guess {OPTIONS}"


def prepare() -> None:
    """Makes the C program `classic`, and the inputs `few` and `many`."""
    run(f"cc -O2 -o classic '{HERE}/classic.c'")
    wrong = "".join(f"{guess}\n" for guess in range(1, 102) if guess != 50)
    Path("few").write_text(wrong * 50)
    Path("many").write_text(wrong * 50_000)
    run(f"./classic <few >theirs && {GUESS} <few | cmp - theirs")


def play() -> None:
    prepare()
    ours, theirs = side_by_side(f"cat many | {GUESS}", "cat many | ./classic", 3, shell=True)
    print(f"5,000,000 guesses: {ours:.3f} s, C {theirs:.3f} s: {theirs / ours:.1f} times as fast")
    ours, theirs = side_by_side(GUESS, "./classic", 400)
    print(f"start-up: {ours * 1e3:.2f} ms, C {theirs * 1e3:.2f} ms: {ours / theirs:.2f} times C's")
    few, many = (seconds_and_megabytes(f"{GUESS} <{name}")[1] for name in ("few", "many"))
    print(f"memory: {few:.1f} MB for 5,000 guesses, {many:.1f} MB for 5,000,000")
    wins = "yes 8 | head -n 10000 | guess --mode leaderboard --secret 8 --scores scores.ron"
    print(f"10,000 wins with a score file: {seconds(wins, 10, shell=True):.3f} s")
