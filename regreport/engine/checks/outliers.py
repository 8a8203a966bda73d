"""Does the most extreme row lie further out than chance allows?"""

import math

import numpy as np

from regreport.engine.checks.base import Outcome, Subject
from regreport.engine.distributions import t_critical, t_p_value
from regreport.engine.influence import first_largest, measure_influence


def bonferroni_outlier(subject: Subject) -> Outcome:
    """The largest studentized residual, whose p-value is multiplied by the number of rows that have one."""
    studentized = measure_influence(subject.fit).studentized
    count, df = int(np.sum(~np.isnan(studentized))), subject.fit.df_residual - 1
    index = first_largest(np.abs(studentized))
    statistic = float(studentized[index])
    unadjusted = t_p_value(statistic, df)
    return subject.outcome(
        statistic,
        min(1.0, count * unadjusted),
        critical=t_critical(subject.alpha / count, df),
        df=df,
        p_value_unadjusted=unadjusted,
        row=subject.row(index),
    )


def grubbs(subject: Subject) -> Outcome:
    """One-sided, on the side of the most extreme residual, as in R's outliers package."""
    n, (g, row) = subject.fit.n, _most_extreme(subject)
    room = (n - 1) ** 2 - n * g**2
    t = g * math.sqrt(n * (n - 2) / room) if room > 0 else math.inf
    critical = (n - 1) / math.sqrt(n * (1 + (n - 2) / t_critical(2 * subject.alpha / n, n - 2) ** 2))
    return subject.outcome(g, min(1.0, n * t_p_value(t, n - 2) / 2), critical=critical, row=row)


def chi_square_outlier(subject: Subject) -> Outcome:
    """It treats the most extreme residual as if it had been picked at random, so it flags nearly every sample."""
    distance, row = _most_extreme(subject)
    return subject.chi_square(distance**2, 1, row=row, no_verdict="flags_most_samples")


def _most_extreme(subject: Subject) -> tuple[float, int]:
    """Its distance from the mean in standard deviations, and its row."""
    distances = np.abs(subject.centred) / subject.centred.std(ddof=1)
    return float(distances.max()), subject.row(first_largest(distances))
