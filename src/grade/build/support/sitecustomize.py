"""Chooses a student's random numbers. Python imports this before the program."""

import os
import random

_draws = [int(draw) / 2**31 for draw in os.environ.get("GUESS_DRAWS", "").split()]


def _steer(generator: type[random.Random]) -> None:
    real_fraction = generator.random
    real_below = generator._randbelow  # type: ignore[attr-defined]

    def fraction(self: random.Random) -> float:
        return _draws.pop(0) if _draws else real_fraction(self)

    def below(self: random.Random, size: int) -> int:
        return int(_draws.pop(0) * size if _draws else real_below(self, size))

    generator.random = fraction  # type: ignore[method-assign, assignment]
    generator._randbelow = below  # type: ignore[attr-defined]


_steer(random.Random)
_steer(random.SystemRandom)
random.random = random._inst.random
