"""The peer's ten checks of a game that asks for a level, as a course would write them."""

import check50

# The checks cannot find a secret by playing, so they fix it at 4.
SETUP = "import random, runpy; random.randint = lambda *_: 4"
GAME = f"""python3 -c '{SETUP}; runpy.run_path("game.py", run_name="__main__")'"""


def at_level_10() -> check50.run:
    return check50.run(GAME).stdin("10", prompt=True)


@check50.check()
def exists() -> None:
    """game.py exists"""
    check50.exists("game.py")


@check50.check(exists)
def rejects_text_level() -> None:
    """rejects a level that is no number"""
    check50.run(GAME).stdin("cat", prompt=True).reject()


@check50.check(exists)
def rejects_level_0() -> None:
    """rejects level 0"""
    check50.run(GAME).stdin("0", prompt=True).reject()


@check50.check(exists)
def accepts_level() -> None:
    """accepts a level"""
    at_level_10().stdout("Guess", regex=False).kill()


@check50.check(accepts_level)
def rejects_text_guess() -> None:
    """rejects a guess that is no number"""
    at_level_10().stdin("cat", prompt=True).reject()


@check50.check(accepts_level)
def rejects_guess_0() -> None:
    """rejects a guess of 0"""
    at_level_10().stdin("0", prompt=True).reject()


@check50.check(accepts_level)
def too_large() -> None:
    """says when a guess is too large"""
    at_level_10().stdin("8", prompt=True).stdout("Too large!", regex=False).reject()


@check50.check(accepts_level)
def too_small() -> None:
    """says when a guess is too small"""
    at_level_10().stdin("2", prompt=True).stdout("Too small!", regex=False).reject()


@check50.check(accepts_level)
def just_right() -> None:
    """ends on the right guess"""
    at_level_10().stdin("4", prompt=True).stdout("Just right!", regex=False).exit(0)


@check50.check(accepts_level)
def whole_game() -> None:
    """plays on after a wrong guess"""
    game = at_level_10().stdin("8", prompt=True).stdin("4", prompt=True)
    game.stdout("Just right!", regex=False).exit(0)
