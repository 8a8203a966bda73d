"""The best subset of each size, exactly, without fitting most of the subsets.

A node has settled some columns, in or out, and leaves the rest open. No subset below it fits better than the one with
all of its open columns, and two bounds say how much worse the smaller ones must be. A node is abandoned when, at every
size that it can reach, it cannot match a subset already found. Nodes with equally many open columns have one shape, so
they are factored in batches.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.engine.qr import ALIAS_TOLERANCE, project_each
from regreport.engine.selection.sample import Sample
from regreport.engine.selection.subsets import Subsets, Terms, rounding_rss, unit_columns, unit_directions

SLACK = 1e-7  # a bound must lose by this share, so that rounding cannot hide a winner or a tie
BATCH_NUMBERS = 200_000
NODE_OVERHEAD = 100  # what a node costs besides the entries of its matrix
# After each share of the allowed work, the search gives up if it foresees this many times as much in all. The margins
# cover the error of the estimate.
FORECASTS = ((0.03, 4), (0.15, 1.5))
SAMPLED_NODES = 200  # at each depth
RIDGES = np.array([0, 0.5, 1.5, 4, 12])  # larger ones bound smaller subsets more tightly
ALLOWANCE = 1e-10  # for rounding in a difference of large terms


@dataclass(frozen=True, eq=False)
class _Nodes:
    chosen: Integers  # masks of terms; an open column of a chosen or a banned term has only one way to go
    banned: Integers
    rank: Integers  # of the columns that are in
    open: Integers  # node, column: the term of each open column
    rest: Floats  # node, row, column: the open columns and the response, less their fit on the columns that are in

    def __len__(self) -> int:
        return len(self.rank)

    def take(self, index: Integers | Mask | slice) -> "_Nodes":
        return _Nodes(*(values[index] for values in vars(self).values()))

    @staticmethod
    def joined(parts: Sequence["_Nodes"]) -> "_Nodes":
        return _Nodes(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))


def best_subsets(sample: Sample, terms: Terms, most_work: float) -> Subsets | None:
    """None if it takes more work than allowed, or clearly would. No size past the first perfect fit is listed."""
    search = _Search(sample, terms)
    pools: list[list[_Nodes]] = [[] for _ in range(len(terms.columns_of(-1)) + 1)]  # by their open columns
    pools[-1].append(search.root())
    work = rounds = 0
    forecasts = [(share * most_work, times * most_work) for share, times in FORECASTS]
    while waiting := [width for width, pool in enumerate(pools) if pool]:
        # Early batches are small, so that the search dives and soon has good subsets to beat.
        rounds += 1
        sizes = {width: 1 + min(rounds // 4, BATCH_NUMBERS // (width + 1) ** 2) for width in waiting}
        width = next((width for width in waiting if sum(map(len, pools[width])) >= sizes[width]), waiting[-1])
        nodes = _Nodes.joined(pools[width])
        pools[width] = [nodes.take(slice(sizes[width], None))] * (len(nodes) > sizes[width])
        nodes = nodes.take(slice(sizes[width]))
        if (work := work + len(nodes) * _node_work(width)) > most_work:
            return None
        children = search.branch(nodes)
        if width > 1:
            pools[width - 1] += [part for part in children if len(part)]
        if forecasts and search.found and work > forecasts[0][0]:
            _, hopeless = forecasts.pop(0)
            search.polish()
            if work + _work_left(search, pools) > hopeless:
                return None
    return search.winners()


def _node_work(width: int) -> int:
    return (width + 1) ** 2 + NODE_OVERHEAD


def _work_left(search: "_Search", pools: list[list[_Nodes]]) -> float:
    """Knuth's estimate of the size of a tree: a random sample of the nodes at each depth stands for them all."""
    random, work = np.random.default_rng(0), 0.0
    children: list[_Nodes] = []
    stands_for = 1.0  # each of the children
    for width in range(len(pools) - 1, 0, -1):
        parts = [*pools[width], *children]
        weights = np.repeat([1, stands_for], [sum(map(len, group)) for group in (pools[width], children)])
        children = []
        if total := float(weights.sum()):
            work += total * _node_work(width)
            drawn = random.choice(len(weights), SAMPLED_NODES, p=weights / total)
            children, stands_for = list(search.branch(_Nodes.joined(parts).take(drawn))), total / SAMPLED_NODES
    return work


class _Search:
    def __init__(self, sample: Sample, terms: Terms) -> None:
        self.sample, self.terms = sample, terms
        self.bits, self.needs = np.array(terms.bits), np.array(terms.needs)
        self.needed_by = np.array([self.bits[self.needs & bit > 0].sum() for bit in terms.bits])
        self.widths = np.array([len(columns) for columns in terms.columns])
        self.zero = rounding_rss(sample)
        self.best = np.full(sample.x.shape[1] + 2, np.inf)  # the RSS to beat, by rank
        self.best[sample.full.rank + 1 :] = -np.inf
        self.found: list[tuple[Integers, Integers, Floats]] = []
        self.polished: set[int] = set()

    def root(self) -> _Nodes:
        triangle, mean = self.sample.triangle, self.sample.mean_only.q
        rest = np.column_stack([unit_columns(triangle[:, self.terms.columns_of(-1)]), triangle[:, -1]])
        rest = np.vstack([rest - mean @ (mean.T @ rest), np.zeros((max(rest.shape[1] - len(rest), 0), rest.shape[1]))])
        owners = np.repeat(np.arange(len(self.widths)), self.widths)
        chosen, banned, rank = np.array([[self.terms.forced], [0], [self.sample.intercept]], np.int64)
        return _Nodes(chosen, banned, rank, owners[None], rest[None])

    def branch(self, nodes: _Nodes) -> tuple[_Nodes, _Nodes]:
        """Of the nodes that may still hold a winner, those with one more column in, and those with it out."""
        width = nodes.open.shape[1]
        r = np.asarray(np.linalg.qr(nodes.rest, mode="r"))
        nodes = _Nodes(nodes.chosen, nodes.banned, nodes.rank, nodes.open, r)
        aliased = np.abs(np.einsum("sii->si", r)[:, :width]) <= ALIAS_TOLERANCE
        regular = ~aliased.any(axis=1)
        (estimates, correlations), bits = _standardized(r, regular), self.bits[nodes.open]
        must_stay, must_go = bits & nodes.chosen[:, None] > 0, bits & nodes.banned[:, None] > 0
        whole = regular & ~must_go.any(axis=1)
        everything = nodes.chosen | np.bitwise_or.reduce(bits, axis=1)
        self._record(everything[whole], nodes.rank[whole] + width, r[whole, -1, -1] ** 2)
        room = self._room(nodes, must_stay, must_go, regular)
        must_stay &= regular[:, None]  # an aliased column can stay and still add nothing to the rank
        losses = _single_losses(estimates, must_stay)
        close = (losses <= room[:, 1:]).any(axis=1) & (room[:, 0] < 0)  # the dearer bound may yet rule these out
        joint = _joint_losses(estimates[close], correlations[close], must_stay[close])
        losses[close] = np.maximum(losses[close], joint)
        alive = (room[:, 0] >= 0) | (losses <= room[:, 1:]).any(axis=1)
        # The column that matters most splits a node best: without it, the bound rises furthest.
        urgency = np.where(must_stay | must_go, np.inf, np.where(regular[:, None], estimates**2, aliased))
        return self._children(nodes.take(alive), urgency[alive].argmax(axis=1))

    def _room(self, nodes: _Nodes, must_stay: Mask, must_go: Mask, regular: Mask) -> Floats:
        """What a subset may lose by dropping 0, 1, ... of the open columns and still match the best of its size."""
        width = nodes.open.shape[1]
        targets = self.best[np.minimum(nodes.rank[:, None] + np.arange(width + 1), len(self.best) - 1)]
        reachable = self._gains(nodes.open, must_stay, must_go)
        reachable[:, 0] = False  # that is the node's own subset, which is recorded already
        reachable[~regular] = True
        room = targets * (1 + SLACK) + self.zero - nodes.rest[:, -1, -1:] ** 2
        return np.where(reachable, room, -np.inf)[:, ::-1]

    def _gains(self, owners: Integers, must_stay: Mask, must_go: Mask) -> Mask:
        """How many columns a node can still take in, as whole terms. Other sizes would never be ruled out."""
        widths = np.where(must_stay | must_go, 0, self.widths[owners])
        beyond = np.arange(owners.shape[1] + 1) - must_stay.sum(axis=1, keepdims=True)
        reachable = (beyond >= 0) & (beyond <= np.sum(widths == 1, axis=1, keepdims=True))
        for width in np.unique(widths[widths > 1]).tolist():
            count = np.sum(widths == width, axis=1, keepdims=True) // width
            for used in range(count.max()):
                reachable[:, width:] |= reachable[:, :-width] & (count > used)
        return np.asarray(reachable)

    def _children(self, nodes: _Nodes, column: Integers) -> tuple[_Nodes, _Nodes]:
        each, positions = np.arange(len(nodes)), np.arange(nodes.open.shape[1])
        others = positions + (positions >= column[:, None])
        term, owners = nodes.open[each, column], np.take_along_axis(nodes.open, others[:, :-1], axis=1)
        rest = np.take_along_axis(nodes.rest, others[:, None, :], axis=2)
        direction, is_new = unit_directions(nodes.rest[each, :, column])
        fitted = direction[:, :, None] * (direction[:, None, :] @ rest)
        taken = _Nodes(nodes.chosen | self.needs[term], nodes.banned, nodes.rank + is_new, owners, rest - fitted)
        taken = taken.take(nodes.banned & self.bits[term] == 0)
        complete = taken.take(~np.any(self.bits[taken.open] & taken.chosen[:, None], axis=1))
        self._record(complete.chosen, complete.rank, np.sum(complete.rest[:, :, -1] ** 2, axis=1))
        left = _Nodes(nodes.chosen, nodes.banned | self.needed_by[term], nodes.rank, owners, rest)
        return taken, left.take(nodes.chosen & self.bits[term] == 0)

    def _record(self, masks: Integers, rank: Integers, rss: Floats) -> None:
        rss = rss * (rss > self.zero)
        np.minimum.at(self.best, rank, rss)
        if not rss.all():  # every larger subset would tie with this one
            self.best[rank[rss == 0].min() + 1 :] = -np.inf
        if (close := rss <= self.best[rank] * (1 + SLACK)).any():
            self.found.append((masks[close], rank[close], rss[close]))

    def polish(self) -> None:
        """Tries the neighbours of each size's best subset until none is better: good subsets rule out many nodes."""
        x, y = self.sample.triangle[:, :-1], self.sample.triangle[:, -1]
        while fresh := sorted(set(self._leaders().masks.tolist()) - self.polished):
            self.polished.update(fresh)
            for mask in fresh:
                near = sorted(self.terms.neighbours(mask))
                fits = project_each(x, y, [self._columns(one) for one in near], np.linalg.norm(x, axis=0))
                rank, rss = np.array([len(fit.kept) for fit in fits], np.int64), np.array([fit.rss for fit in fits])
                self._record(np.array(near, np.int64), rank, rss)

    def winners(self) -> Subsets:
        found = self._leaders()
        press = [self.sample.summary(self._columns(mask))["press"] for mask in found.masks.tolist()]
        return Subsets(found.masks, found.rank, found.rss, np.array(press))

    def _leaders(self) -> Subsets:
        masks, rank, rss = (np.concatenate(values) for values in zip(*self.found, strict=True))
        found = Subsets(masks, rank, rss, rss).take(np.flatnonzero(self.best[rank] >= 0)).in_order()
        return found.take(np.unique(found.rank, return_index=True)[1])

    def _columns(self, mask: int) -> list[int]:
        return [0] * self.sample.intercept + self.terms.columns_of(mask)


def _standardized(r: Floats, regular: Mask) -> tuple[Floats, Floats]:
    """From triangles of [x y]: estimates whose squares are the costs of dropping each, and their correlations.

    Where some column is aliased the estimates are zero, which gives bounds that are still true.
    """
    width = r.shape[2] - 1
    inverse = np.linalg.inv(np.where(regular[:, None, None], r[:, :width, :width], np.eye(width)))
    inverse /= np.sqrt(np.einsum("sij,sij->si", inverse, inverse))[:, :, None]
    return np.einsum("sij,sj->si", inverse, r[:, :width, -1]) * regular[:, None], inverse @ inverse.mT.copy()


def _single_losses(estimates: Floats, must_stay: Mask) -> Floats:
    """The least rise in RSS without 1, 2, ... columns: dropping several costs at least as much as the dearest alone."""
    return np.sort(np.where(must_stay, np.inf, estimates**2), axis=-1)


def _joint_losses(estimates: Floats, correlations: Floats, must_stay: Mask) -> Floats:
    """The same, but adding up the columns' costs, which is far tighter where many matter about equally.

    With estimates b and correlations C, coefficients v lose (v - b)' C⁻¹ (v - b). Take out |v|² / e, where e is the
    largest eigenvalue of C, and what is left is convex, so it lies above its tangent at any ridge estimate. Tangent and
    |v|² / e together are a sum over the columns, whose least value with d zeros is found by sorting.
    """
    spreads, axes = np.linalg.eigh(correlations)
    largest, ridge = spreads[:, None, -1:], RIDGES[:, None]
    b = estimates[:, None, :] @ axes
    shrunk = b / (1 + ridge * spreads[:, None, :] / largest)  # regression, ridge, axis
    tangent = ridge * np.sum(shrunk * (b - (1 + ridge) * shrunk) - ALLOWANCE * b**2, axis=2, keepdims=True)
    dropped = _single_losses(shrunk @ axes.mT, must_stay[:, None, :]).cumsum(axis=2)
    return np.asarray(((tangent + (1 + ridge) ** 2 * dropped) / largest).max(axis=1))
