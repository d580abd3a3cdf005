"""Candidate: a lattice tried as a board, with its lamps in groups, its holes and its merit.

A square patch is sampled at every site, and the patches are grouped by their looks. On a real
board, one mean look for each group explains nearly all that varies in them. That share is the fit.
A candidate must fit well and look like a game, and among those that do, the largest and most
varied has the most merit.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from lightsout_qt.core.picture.groups import Groups, disc, group_lamps, main_colours
from lightsout_qt.core.picture.lattices import Lattice
from lightsout_qt.core.picture.pyramid import FROM_RGB, Array, Pyramid, blurred, length, project
from lightsout_qt.core.picture.reading import MOST_STATES
from lightsout_qt.core.picture.survey import SIDES, Survey

LOOK_SIDE = 32
"""Samples across a lamp that is large enough."""
_LEAST_LOOK_SIDE = 10
_SAMPLES_ACROSS_BOARD = 560
"""A large board gets fewer samples for each lamp, so that it takes no longer to read."""
_LEAST_FIT = 0.75
"""Text and rows of icons fit worse than this, since each differs from the next."""
_COVERED_ERROR = 5
"""A lamp whose error is so many times the usual one has something lying over it."""
# The share of lamps that may look like no group. One look alone is weaker evidence of a board.
_MOST_STRAYS = 0.2
_MOST_STRAYS_OF_ONE_LOOK = 0.1
_FEWEST_LAMPS = 7
"""The smallest hexagon has so many. Fewer things line up by chance."""
_LEAST_FILLED = 0.45
"""A lattice with a smaller share of lamps among its holes joins things that are unrelated."""
_LEAST_KIN = 0.3
"""An outer line is suspect if a smaller share of it looks like some lamp further in."""
# An outer line's outlines must be this much as lamp-like as those further in. Lamps of the same
# look vouch for it, and then it needs less.
_LEAST_SHAPE_ALONE = 0.85
_LEAST_SHAPE_WITH_KIN = 0.78
# What lowers a board's merit: each is more usual in other things than in games.
_STRAY_COST = 1.5
_UNMIXED_FACTOR = 0.4
_FACTOR_PER_LOOK = 0.94
_SEAMLESS_FACTOR = 0.75
_HOLE_SLACK = 0.2
"""A hole may differ from the ground by this share of its distance from the nearest other look."""
_MOST_SEAMLESS = 25
"""Any more even squares in a line are the pixels of a drawing."""


@dataclass(frozen=True)
class Candidate:
    """One way in which the picture may hold a board."""

    lattice: Lattice
    is_lamp: Array
    """False for each site that is a hole."""
    groups: Groups
    fit: float
    """How much of the picture under it is explained by one look for each group, up to 1."""
    covered: Array
    """Whether each lamp is so unlike its group that something must lie over it."""

    @classmethod
    def of(
        cls,
        picture: Pyramid,
        lattice: Lattice,
        states: int = 0,
        holes: Sequence[int] = (),
    ) -> Self:
        """The candidate with every site read as a lamp or a hole, unless the holes are known."""
        affordable = _SAMPLES_ACROSS_BOARD / len(lattice.sites) ** 0.5
        side = int(np.clip(min(lattice.pitches.min(), affordable), _LEAST_LOOK_SIDE, LOOK_SIDE))
        patches = rgb_patches(picture, lattice, lattice.sites, side) @ FROM_RGB
        groups = group_lamps(patches)
        known = np.isin(np.arange(len(patches)), holes)
        is_lamp = ~(known if holes else _holes(picture, lattice, patches, groups))
        if states or not is_lamp.all():
            groups = group_lamps(patches[is_lamp], states).at_most(states or MOST_STATES)
        softened = blurred(patches[is_lamp])[:, disc(side, 0.5 if lattice.hexagonal else 1)]
        looks = np.array([softened[groups.labels == k].mean(0) for k in range(groups.count)])
        errors = np.square(softened - looks[groups.labels]).sum(2).mean(1)
        variance = softened.var((0, 1)).sum() + 1
        # A few lamps may lie under a cursor or a menu, so the worst eighth is left out.
        error = np.sort(errors)[: len(errors) - len(errors) // 8].mean()
        # Each look was fitted to its own lamps, which flatters a board of many looks.
        error *= len(softened) / max(1, len(softened) - len(looks))
        covered = errors > max(_COVERED_ERROR * np.median(errors), variance / 2)
        return cls(lattice, is_lamp, groups, float(1 - (error + 1) / variance), covered)

    @property
    def size(self) -> tuple[int, int]:
        """The number of lines, and the length of the longest."""
        lines = np.unique(self.lattice.sites[:, 1], return_counts=True)[1]
        return len(lines), int(lines.max())

    @property
    def convincing(self) -> bool:
        """Whether it is regular and full enough to be a board at all."""
        most_strays = _MOST_STRAYS if self.groups.count > 1 else _MOST_STRAYS_OF_ONE_LOOK
        is_full = self.is_lamp.mean() > _LEAST_FILLED and self.is_lamp.sum() >= _FEWEST_LAMPS
        is_full &= max(self.size) <= _MOST_SEAMLESS or not self.lattice.seamless
        is_clean = self.fit >= _LEAST_FIT and self.groups.strays.mean() <= most_strays
        return bool(is_clean and is_full)

    @property
    def is_mixed(self) -> bool:
        """Whether the states vary along both axes, and not as the two halves of each lamp would."""
        labels = self.groups.labels
        for line in self.lattice.sites[self.is_lamp].T:
            if len(set(line * self.groups.count + labels)) == len(set(line)):
                return False
            if np.ptp(line) > 3 and set(labels[line % 2 == 0]).isdisjoint(labels[line % 2 == 1]):
                return False
        return True

    @property
    def merit(self) -> float:
        """Its rank among candidates. Boards are large, regular, and seldom all of one state."""
        lamps = len(self.groups.labels) - _STRAY_COST * self.groups.strays.sum()
        variety = 1 if self.is_mixed else _UNMIXED_FACTOR
        variety *= _FACTOR_PER_LOOK**self.groups.count
        if self.lattice.seamless:
            variety *= _SEAMLESS_FACTOR
        return self.fit**3 * variety * size_merit(self.lattice, lamps)

    def without_surroundings(self, survey: Survey) -> Lattice | None:
        """The lattice less its outer lines of holes, or of things unlike the other lamps."""
        sites = self.lattice.sites[self.is_lamp]
        labels = np.where(self.groups.strays, -1, self.groups.labels)
        likeness = survey.lamp_likeness(sites)
        for axis, direction in SIDES * 2:
            inner = sites[:, axis] * direction < (sites[:, axis] * direction).max()
            if np.ptp(sites[:, axis]) > 2 and self._is_foreign(labels, likeness, inner):
                sites = sites[inner]
                labels = labels[inner]
                likeness = likeness[inner]
        return self.lattice.spanning(sites)

    def _is_foreign(self, labels: Array, likeness: Array, inner: Array) -> bool:
        """Whether the outer line is a title, a row of buttons or a margin."""
        outer = labels[~inner]
        is_plain = len(outer) > 2 and len(set(outer)) == 1
        kin = inner & (labels >= 0) & np.isin(labels, outer)
        if np.isin(outer, labels[kin]).mean() < _LEAST_KIN:
            is_misshapen = likeness[~inner].mean() < _LEAST_SHAPE_ALONE * np.median(likeness[inner])
            return bool(is_misshapen)
        is_faint = np.quantile(likeness[~inner], 0.8) < _LEAST_SHAPE_WITH_KIN * np.median(
            likeness[kin]
        )
        return bool(is_plain and is_faint and not (self.lattice.seamless or self.lattice.hexagonal))


def size_merit(lattice: Lattice, lamps: float) -> float:
    """The merit of a perfect board of so many lamps. Their number counts more than their area."""
    return float(max(lamps, 0) ** 0.6 * lattice.pitches.prod() ** 0.35)


def rgb_patches(picture: Pyramid, lattice: Lattice, sites: Array, side: int) -> Array:
    """A square image of each site."""
    return picture.rgb_at(lattice.patch_points(sites, side), lattice.pitches.min() / side)


def outside_colour(picture: Pyramid, lattice: Lattice) -> Array:
    """The colour just outside the board."""
    flat = lattice.flat(lattice.sites)
    points = []
    for axis, direction in SIDES:
        outer = flat[:, axis] * direction > (flat[:, axis] * direction).max() - 0.1
        points.append(flat[outer] + 0.62 * direction * np.eye(2)[axis])
    rgb = picture.rgb_at(project(lattice.matrix, np.concatenate(points)), lattice.pitches[0] / 24)
    return np.asarray(np.median(rgb, axis=0) @ FROM_RGB)


def _holes(picture: Pyramid, lattice: Lattice, patches: Array, groups: Groups) -> Array:
    """The sites that show only the ground. Beside a single state, those are unlit lamps."""
    side = patches.shape[1]
    holes = np.zeros(len(patches), bool)
    members = [(groups.labels == k) & ~groups.strays for k in range(groups.count)]
    members += [np.arange(len(patches)) == lamp for lamp in np.flatnonzero(groups.strays)[:12]]
    if len(members) < 3 or groups.count < 2:
        return holes
    looks = np.array([np.median(patches[own], axis=0) for own in members])
    colours = main_colours(looks)
    outside = outside_colour(picture, lattice)
    rim = disc(side, 0.56) & ~disc(side, 0.5) if lattice.hexagonal else ~disc(side, 0.64)
    bare = np.zeros(len(members), bool)
    for index, (look, colour) in enumerate(zip(looks, colours, strict=True)):
        others = np.flatnonzero(np.arange(groups.count) != index)
        apart = length(colours[others] - colour)
        slack = max(1.5, _HOLE_SLACK * apart[apart > 3].min(initial=40))
        between = np.median(looks[others][:, rim], axis=1)
        # A glow or a texture may lie in a hole, but no outline.
        steps = np.maximum(*(length(np.roll(look, 1, axis) - look) for axis in (0, 1)))
        sharpest = np.quantile(steps[disc(side, 0.44)], 0.98)
        from_ground = min(length(between - colour).max(), length(outside - colour))
        is_exact = from_ground < slack / 3 and sharpest < slack / 2
        bare[index] = is_exact or (from_ground < slack and sharpest < 1 + slack / 12)
    if (~bare[: groups.count]).sum() >= 2:
        holes = np.any([holes, *(members[index] for index in np.flatnonzero(bare))], axis=0)
    return holes
