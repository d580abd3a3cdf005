"""Groups: lamps sorted into states by how they look, by colour first and then by pattern.

The distance between every two lamps is measured, and the nearest are joined first (single linkage).
Lamps of one state join at short distances and states at long ones, so the joining stops at a clear
gap between the two. A lamp that is left alone is a rare state or a stray, such as one under a
cursor. Patterns, which are digits and arrows, count only where they tell more than colours do.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np

from lightsout_qt.core.picture.pyramid import Array, blurred, length, standardised
from lightsout_qt.core.picture.reading import MOST_STATES

ADDED_DOUBT = 0.5
"""What a stray, lone or covered lamp adds to its doubt, which is enough to have it pointed out."""
FACE_RADIUS = 0.38
"""Within so many pitches of its middle, a lamp shows neither its rim nor its neighbours."""
# Lamps that differ by less are in one state, however clean the picture is.
_LEAST_COLOUR_GAP = 3.0
_LEAST_PATTERN_GAP = 2.0
# A gap between states is so many times any gap within one. Patterns differ in only a few samples.
_CLEAR_COLOUR_RATIO = 2
_CLEAR_PATTERN_RATIO = 1.5
_VISIBLE_SPREAD = 3
"""Lamps of one state that differ by more than this are unevenly lit."""
_MOST_PATTERN_STRAYS = 0.1
"""Patterns that leave a greater share of the lamps in no group are noise."""
_SAME_PATTERN = 0.85
"""Two patterns that correlate more than this are one."""
_CLUTTER_SPREAD = 3
"""A group that varies so many times as much as any other is no state."""
_SLIGHT = 0.11
"""Beside the widest gap, one this much narrower is a glow or a tint."""
_SPLIT_ROUNDS = 8
"""The two halves of a split settle within so many rounds."""
_CLEAR_SPLIT = 5
"""Two states lie so many times their own spread apart. Light that fades evenly reaches only 4."""
_RARE = 5
"""A lone lamp is a cursor or a smudge, unless states have only about this many lamps."""


@dataclass(frozen=True)
class Groups:
    """Lamps that look alike, numbered in no particular order."""

    labels: Array
    distances: Array
    """From each lamp to each group."""
    strays: Array
    """Whether each lamp looks like no group."""

    @property
    def count(self) -> int:
        return int(self.distances.shape[1])

    def typical(self) -> list[Array]:
        """A few of the most typical lamps of each group."""
        members = (np.flatnonzero(self.labels == k) for k in range(self.count))
        return [own[np.argsort(self.distances[own, k])[:9]] for k, own in enumerate(members)]

    def without(self, group: int) -> "Groups":
        """The groups, with the lamps of one of them made strays."""
        distances = np.delete(self.distances, group, axis=1)
        gone = self.labels == group
        renumbered = np.where(self.labels > group, self.labels - 1, self.labels)
        labels = np.where(gone, distances.argmin(1), renumbered)
        return Groups(labels, distances, self.strays | gone)

    def at_most(self, count: int) -> "Groups":
        """No more than so many groups. The one whose lamps lie nearest to others goes first."""
        if self.count <= count:
            return self
        to_others = np.sort(self.distances)[:, 1]
        return self.without(self.labels[to_others.argmin()]).at_most(count)

    def doubts(self) -> Array:
        """How nearly each lamp belongs to another group, from 0 to 1."""
        lamps = np.arange(len(self.labels))
        others = self.distances.copy()
        others[lamps, self.labels] = np.inf
        nearness = self.distances[lamps, self.labels] / (others.min(1) + 1e-6)
        alone = np.bincount(self.labels)[self.labels] == 1
        is_odd = self.strays | (alone & (self.count > 2))
        doubt: Array = np.where(is_odd, nearness + ADDED_DOUBT, nearness)
        return doubt.clip(0, 1)


def disc(side: int, radius: float) -> Array:
    """Which samples of a patch lie within so many pitches of its middle."""
    steps = (np.arange(side) + 0.5) / side - 0.5
    return np.asarray(np.hypot(steps, steps[:, None]) <= radius)


def main_colours(patches: Array) -> Array:
    """The colour of most of each lamp."""
    return np.asarray(np.median(patches[:, disc(patches.shape[1], FACE_RADIUS)], axis=1))


def split_in_two(colours: Array) -> Groups | None:
    """The colours in two groups, each round its own mean, unless they are all of one state."""
    centred = colours - colours.mean(0)
    shades = centred @ np.linalg.svd(centred, full_matrices=False)[2][0]
    is_upper = shades > 0
    if np.ptp(shades) < _LEAST_COLOUR_GAP:
        return None
    for _ in range(_SPLIT_ROUNDS):
        means = np.array([shades[~is_upper].mean(), shades[is_upper].mean()])
        is_upper = shades > means.mean()
    distances = np.abs(shades[:, None] - means)
    if np.ptp(means) < _CLEAR_SPLIT * distances.min(1).mean():
        return None
    return Groups(distances.argmin(1), distances, np.zeros(len(colours), bool))


def group_lamps(patches: Array, states: int = 0) -> Groups:
    """The lamps' patches in groups. Up to a known number of `states`, a lone lamp is one too."""
    patches = blurred(patches)
    side = patches.shape[1]
    colours = main_colours(patches)
    apart = length(colours[:, None] - colours)
    by_colour = _groups(apart, _LEAST_COLOUR_GAP, states, clear=_CLEAR_COLOUR_RATIO)
    patterns = (patches - colours[:, None, None])[:, disc(side, 0.32)]
    has_plain_lamps = np.sqrt(np.square(patterns).sum(2).mean(1)).min() < _LEAST_PATTERN_GAP
    # Beside colours, signs that only some lamps have are hints.
    if by_colour.count == 1 or not has_plain_lamps:
        distances = _pattern_distances(patches, colours, by_colour)
        by_pattern = _groups(distances, _LEAST_PATTERN_GAP, states, clear=_CLEAR_PATTERN_RATIO)
        if by_colour.count == 1 or _splits_colours(by_pattern, by_colour, patterns):
            return _without_clutter(by_pattern, patterns, by_colour.count)
    return _without_clutter(by_colour, patterns, 2)


def _without_clutter(groups: Groups, patterns: Array, fewest: int) -> Groups:
    """The groups less a small one whose lamps all differ, since that lies over the board."""
    if groups.count <= fewest:
        return groups
    members = [patterns[(groups.labels == k) & ~groups.strays] for k in range(groups.count)]
    spreads = [np.median(np.sqrt(np.square(own - own.mean(0)).sum(2).mean(1))) for own in members]
    worst = int(np.argmax(spreads))
    is_varied = spreads[worst] > _CLUTTER_SPREAD * sorted(spreads)[-2] + _LEAST_PATTERN_GAP
    is_small = len(members[worst]) < len(patterns) / 3
    return groups.without(worst) if is_varied and is_small else groups


def _splits_colours(by_pattern: Groups, by_colour: Groups, patterns: Array) -> bool:
    """Whether patterns tell more than colours. The same sign on two colours is a decoration."""
    if by_pattern.count <= by_colour.count or by_pattern.strays.mean() > _MOST_PATTERN_STRAYS:
        return False
    members = [by_pattern.labels == k for k in range(by_pattern.count)]
    ink = standardised(np.array([length(patterns[own].mean(0)) for own in members]))
    colour = np.array([by_colour.labels[own][0] for own in members])
    return not ((ink @ ink.T > _SAME_PATTERN) & (colour != colour[:, None])).any()


def _pattern_distances(patches: Array, colours: Array, by_colour: Groups) -> Array:
    """How much each two lamps differ, when one is shifted a little to match the other."""
    side = patches.shape[1]
    stride = 2 if side >= 20 else 1
    shared = np.array([colours[by_colour.labels == k].mean(0) for k in range(by_colour.count)])
    # Uneven light is taken out.
    lighting = colours - shared[by_colour.labels]
    lighting[by_colour.strays] = 0
    patches = patches - lighting[:, None, None]
    y, x = np.nonzero(disc(side, 0.4))
    chosen = (y % stride == 0) & (x % stride == 0)
    y = y[chosen]
    x = x[chosen]
    still = patches[:, y, x].reshape(len(patches), -1)
    middle = still.mean(0)
    still = still - middle
    least = np.full((len(patches),) * 2, np.inf, np.float32)
    for down, across in product((-1, 0, 1), repeat=2):
        moved = patches[:, (y + down) % side, (x + across) % side].reshape(still.shape) - middle
        squares = np.square(still).sum(1)[:, None] + np.square(moved).sum(1) - 2 * still @ moved.T
        least = np.minimum(least, squares)
    return np.asarray(np.sqrt(np.minimum(least, least.T).clip(0) / len(y)))


def _spanning_tree(distances: Array) -> list[tuple[float, int, int]]:
    """The edges of the minimum spanning tree, the shortest first."""
    nearest = distances[0].copy()
    parent = np.zeros(len(distances), int)
    left = np.arange(len(distances)) > 0
    edges = []
    while left.any():
        lamp = int(np.where(left, nearest, np.inf).argmin())
        edges.append((float(nearest[lamp]), lamp, int(parent[lamp])))
        left[lamp] = False
        parent[distances[lamp] < nearest] = lamp
        nearest = np.minimum(nearest, distances[lamp])
    return sorted(edges)


def _joining_limit(merges: list[tuple[float, int, int]], least_gap: float, clear: float) -> float:
    """The distance below which lamps are of one state.

    It lies in the narrowest gap that is `clear` times any gap within a group. Gaps to lone lamps
    are left out, so that a cursor does not hide the gaps between states.
    """
    labels = np.arange(len(merges) + 1)
    gaps = []
    for gap, one, other in merges:
        first = labels == labels[one]
        second = labels == labels[other]
        if min(first.sum(), second.sum()) > 1:
            gaps.append(gap)
        labels[first] = labels[other]
    noise = merges[len(merges) // 3][0]
    widest = [*gaps[::-1], 0][:MOST_STATES]
    least = max(least_gap, _SLIGHT * widest[0])
    cuts = []
    for gap, within in zip(widest, np.maximum(widest[1:], noise), strict=False):
        # Where lamps of one state differ visibly, as in a photograph, so may the light on them.
        is_uneven = within > _VISIBLE_SPREAD and clear == _CLEAR_COLOUR_RATIO
        lighting = 2 * _SLIGHT * widest[0] if is_uneven else 0
        if gap >= max(least, clear * within, lighting):
            cuts.append((gap, within))
    if cuts:
        gap, within = cuts[-1]
        return float(max(0.5 * gap, min(1.01 * within, gap)))
    # With no clear gap there is one state, and only lamps that lie far from it stay apart.
    return max(1.5 * least_gap, 3 * max(widest[0], noise), _SLIGHT * 1.5 * merges[-1][0])


def _groups(distances: Array, least_gap: float, states: int, *, clear: float) -> Groups:
    """The lamps joined up to the limit, with each lone one made a state or a stray."""
    total = len(distances)
    merges = _spanning_tree(distances) or [(0.0, 0, 0)]  # One lamp joins only itself.
    limit = _joining_limit(merges, least_gap, clear)
    labels = np.arange(total)
    for gap, one, other in merges:
        if gap < limit:
            labels[labels == labels[one]] = labels[other]
    groups = sorted((np.flatnonzero(labels == k) for k in np.unique(labels)), key=len, reverse=True)
    kept = [group for group in groups if len(group) > 1][:MOST_STATES] or groups[:1]
    lone = groups[len(kept) :]
    lone.sort(key=lambda group: -distances[group[0], np.concatenate(kept)].min())
    if len(kept) < states:
        kept += lone[: min(states, MOST_STATES) - len(kept)]
    elif len(groups) <= MOST_STATES:
        are_states_rare = total <= _RARE * len(groups) or (len(kept) > 2 and len(kept[-1]) < _RARE)
        if are_states_rare:
            kept += lone
        elif len(kept) == 1:  # A board may have just one lit lamp.
            kept += lone[:1]
    to_groups = np.stack([np.median(distances[:, group], axis=1) for group in kept], axis=1)
    labels = to_groups.argmin(1)
    strays = np.ones(total, bool)
    for label, group in enumerate(kept):
        labels[group] = label
        strays[group] = False
    return Groups(labels, to_groups, strays)
