"""R's default random numbers, so that `seed: 123` draws what `set.seed(123)` draws."""

from collections.abc import Hashable

import numpy as np
from scipy.special import ndtri

from regreport.core.arrays import Floats, Integers

STATE_WORDS = 624
WARM_UP = 51  # R scrambles the seed 50 times, and the next word becomes the generator's position


class RRandom:
    def __init__(self, seed: int) -> None:
        self._seed, self._drawn = seed, 0
        self.starts: dict[Hashable, int] = {}  # how many normal draws came before those of each term
        words = []
        for _ in range(WARM_UP + STATE_WORDS):
            seed = (69069 * seed + 1) % 2**32
            words.append(seed)
        self._twister = np.random.MT19937()
        key = np.array(words[WARM_UP:], np.uint32)
        self._twister.state = {"bit_generator": "MT19937", "state": {"key": key, "pos": STATE_WORDS}}

    def for_term(self, term: Hashable) -> "RRandom":
        """A formula is evaluated for each fold, refit and prediction, and its term must draw alike every time."""
        if term not in self.starts:
            self.starts[term] = self._drawn
            return self
        again = RRandom(self._seed)
        again.normal(self.starts[term])
        return again

    def uniform(self, count: int) -> Floats:
        return self._twister.random_raw(count) / 2**32

    def indices(self, size: int, count: int) -> Integers:
        """`sample.int(size, count, replace = TRUE) - 1`, for a size up to 32,768. R rejects too large a draw."""
        mask, found = (1 << (size - 1).bit_length()) - 1, []
        assert mask < 2**15
        while count:
            drawn = (self._twister.random_raw(count) >> 16).astype(np.int32) & mask
            found.append(drawn.compress(drawn < size))
            count -= len(found[-1])
        return np.concatenate(found, dtype=np.intp)

    def normal(self, count: int) -> Floats:
        """By inversion, with two uniform draws joined for precision in the tails."""
        self._drawn += count
        coarse, fine = self.uniform(2 * count).reshape(count, 2).T
        return np.asarray(ndtri((np.floor(coarse * 2**27) + fine) / 2**27))
