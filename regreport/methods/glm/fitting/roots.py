"""Where a function of one number crosses zero."""

from collections.abc import Callable

MOST_STEPS = 100


def falling_root(
    function: Callable[[float], tuple[float, float]], start: float, low: float, high: float, tolerance: float
) -> float:
    """Newton's method, kept between ever closer bounds. `function` gives its value and its slope.

    It is positive below the root and negative above. If it stays positive, the answer is near `high`.
    """
    at = start
    for _ in range(MOST_STEPS):
        value, slope = function(at)
        low, high = (at, high) if value > 0 else (low, at)
        reach = 2 * max(1.0, abs(at))  # a longer leap could land where nothing can be computed
        new = at + max(-reach, min(-value / slope, reach)) if slope < 0 else at + (reach if value > 0 else -reach)
        new = new if low <= new <= high else (low + high) / 2
        if abs(new - at) < tolerance:
            return new
        at = new
    return float("nan")
