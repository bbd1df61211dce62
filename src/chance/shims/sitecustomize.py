"""Makes draws of a program's random numbers. Python imports this before the program.

The preloaded library fixes the entropy and the clock. ledger.rs describes the ledger.
"""

import mmap
import os
import random

_DRAWS, _LOG, _MAX_DRAWS = 7, 8, 4096
_FRACTION = 2**31

with open(os.environ["GUESS_CHANCE"], "r+b") as _file:
    _ledger = memoryview(mmap.mmap(_file.fileno(), 0)).cast("Q")


def _draw(size: int, value: int) -> int:
    """Logs a draw, and returns its value or the one that is forced."""
    if size >= 2**64:
        top = (value << 32) // size
        given = _draw(2**32, top)
        return value if given == top else given * size >> 32
    at = _LOG + 2 * _ledger[_DRAWS]
    if _ledger[_DRAWS] < _MAX_DRAWS:
        _ledger[_DRAWS] += 1
        if _ledger[at]:
            value = _ledger[at + 1] % size
        _ledger[at], _ledger[at + 1] = size, value
    return value


def _log_draws_of(generator: "type[random.Random]") -> None:
    own_fraction, own_bits = generator.random, generator.getrandbits

    def fraction(self: random.Random) -> float:
        own = own_fraction(self)
        value = int(own * _FRACTION)
        given = _draw(_FRACTION, value)
        return own if given == value else given / _FRACTION

    def bits(self: random.Random, count: int) -> int:
        own = own_bits(self, count)
        return _draw(1 << count, own)

    def below(self: random.Random, size: int) -> int:
        """As the library's own, whose rejected attempts must not count as draws."""
        if size <= 0:
            return 0
        own = size
        while own >= size:
            own = own_bits(self, size.bit_length())
        return _draw(size, own)

    for name, method in ("random", fraction), ("getrandbits", bits), ("_randbelow", below):
        setattr(generator, name, method)


_log_draws_of(random.SystemRandom)
_log_draws_of(random.Random)
for _name in "random", "getrandbits":
    setattr(random, _name, getattr(vars(random)["_inst"], _name))
