"""R's default random numbers, so that `seed: 123` draws what `set.seed(123)` draws."""

import numpy as np
from scipy.special import ndtri

from regreport.arrays import Floats

STATE_WORDS = 624
WARM_UP = 51  # R scrambles the seed 50 times, and the next word becomes the generator's position


class RRandom:
    def __init__(self, seed: int) -> None:
        words = []
        for _ in range(WARM_UP + STATE_WORDS):
            seed = (69069 * seed + 1) % 2**32
            words.append(seed)
        self._twister = np.random.MT19937()
        key = np.array(words[WARM_UP:], np.uint32)
        self._twister.state = {"bit_generator": "MT19937", "state": {"key": key, "pos": STATE_WORDS}}

    def uniform(self, count: int) -> Floats:
        return self._twister.random_raw(count) / 2**32

    def normal(self, count: int) -> Floats:
        """By inversion, with two uniform draws joined for precision in the tails."""
        coarse, fine = self.uniform(2 * count).reshape(count, 2).T
        return np.asarray(ndtri((np.floor(coarse * 2**27) + fine) / 2**27))
