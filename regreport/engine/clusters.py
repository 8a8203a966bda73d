"""Standard errors that allow the rows of one cluster, such as a firm, to be related in any way."""

import numpy as np

from regreport.core.arrays import Floats, Integers

FEWEST_TRUSTED = 30  # clusters; with fewer the errors tend to be too small


def cluster_count(clusters: Integers) -> int:
    return int(np.count_nonzero(np.bincount(clusters)))


def cluster_covariance(basis: Floats, residuals: Floats, clusters: Integers) -> Floats:
    """That of basis'y, times G/(G - 1) and (n - 1)/(n - k): HC1 in R's `vcovCL`, and `sss` in plm."""
    (n, rank), count = basis.shape, cluster_count(clusters)
    sums = np.array([np.bincount(clusters, column * residuals) for column in basis.T])
    return np.asarray(sums @ sums.T * (count / max(count - 1, 1) * (n - 1) / max(n - rank, 1)))


def is_within(groups: Integers, clusters: Integers) -> bool:
    """Whether no group has rows in two clusters."""
    some = np.zeros(groups.max() + 1, clusters.dtype)
    some[groups] = clusters
    return bool((some[groups] == clusters).all())
