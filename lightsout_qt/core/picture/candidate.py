"""A lattice tried as a board: its lamps in groups, its holes, and how convincing it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from lightsout_qt.core.picture.groups import Groups, disc, group_lamps, main_colours
from lightsout_qt.core.picture.lattices import Lattice
from lightsout_qt.core.picture.pyramid import FROM_RGB, Array, Pyramid, blurred, length, project
from lightsout_qt.core.picture.survey import SIDES, Survey

LOOK_SIDE = 32
"""Samples across a lamp that is large enough."""
_LEAST_FIT = 0.75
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
        states: int | None = None,
        holes: Sequence[int] = (),
    ) -> Self:
        """Reads every site of the lattice as a lamp or a hole, unless the holes are known."""
        affordable = 560 / len(lattice.sites) ** 0.5
        side = int(np.clip(min(lattice.pitches.min(), affordable), 10, LOOK_SIDE))
        patches = rgb_patches(picture, lattice, lattice.sites, side) @ FROM_RGB
        groups = group_lamps(patches)
        known = np.isin(np.arange(len(patches)), holes)
        is_lamp = ~(known if holes else _holes(picture, lattice, patches, groups))
        if states or not is_lamp.all():
            groups = group_lamps(patches[is_lamp], states)
        soft = blurred(patches[is_lamp])[:, disc(side, 0.5 if lattice.hexagonal else 1)]
        looks = np.array([soft[groups.labels == k].mean(0) for k in range(groups.count)])
        errors = np.square(soft - looks[groups.labels]).sum(2).mean(1)
        variance = soft.var((0, 1)).sum() + 1
        # A few lamps may lie under a cursor or a menu.
        error = np.sort(errors)[: len(errors) - len(errors) // 8].mean()
        error *= len(soft) / max(1, len(soft) - len(looks))
        covered = errors > max(5 * np.median(errors), variance / 2)
        return cls(lattice, is_lamp, groups, float(1 - (error + 1) / variance), covered)

    @property
    def size(self) -> tuple[int, int]:
        """The number of lines, and the length of the longest."""
        lines = np.unique(self.lattice.sites[:, 1], return_counts=True)[1]
        return len(lines), int(lines.max())

    @property
    def convincing(self) -> bool:
        most_strays = 0.2 if self.groups.count > 1 else 0.1
        fewest = max(7, 3 * self.groups.count * self.lattice.hexagonal)
        is_full = self.is_lamp.mean() > 0.45 and self.is_lamp.sum() >= fewest
        is_full &= max(self.size) <= _MOST_SEAMLESS or not self.lattice.seamless
        is_clean = self.fit >= _LEAST_FIT and self.groups.strays.mean() <= most_strays
        return bool(is_clean and is_full and not self._is_table())

    def _is_table(self) -> bool:
        """Whether most lines are each of one look, and not all of the same."""
        for line in self.lattice.sites[self.is_lamp].T:
            looks = [frozenset(self.groups.labels[line == each]) for each in set(line)]
            plain = [look for look in looks if len(look) == 1]
            if self.groups.count > 2 and len(set(plain)) > 1 and len(plain) > 0.6 * len(looks):
                return True
        return False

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
        """Boards are large, regular, and seldom all of one state."""
        lamps = len(self.groups.labels) - 1.5 * self.groups.strays.sum()
        variety = 1 if self.is_mixed else 0.4
        variety *= 0.94**self.groups.count
        variety *= 0.75 if self.lattice.seamless else 1
        return self.fit**3 * variety * weight(self.lattice, lamps)

    def without_surroundings(self, survey: Survey) -> Lattice | None:
        """The lattice less its outer lines of holes, or of things unlike the other lamps."""
        sites = self.lattice.sites[self.is_lamp]
        labels = np.where(self.groups.strays, -1, self.groups.labels)
        shaped = survey.shaped(sites)
        for axis, direction in SIDES * 2:
            inner = sites[:, axis] * direction < (sites[:, axis] * direction).max()
            if np.ptp(sites[:, axis]) > 2 and self._is_foreign(labels, shaped, inner):
                sites = sites[inner]
                labels = labels[inner]
                shaped = shaped[inner]
        return self.lattice.spanning(sites)

    def _is_foreign(self, labels: Array, shaped: Array, inner: Array) -> bool:
        """Whether the outer line is a title, a row of buttons or a margin."""
        outer = labels[~inner]
        is_plain = len(outer) > 2 and len(set(outer)) == 1
        kin = inner & (labels >= 0) & np.isin(labels, outer)
        if np.isin(outer, labels[kin]).mean() < 0.3:
            is_bar = is_plain and len(outer) > 3 and self.groups.count > 2
            return is_bar or bool(shaped[~inner].mean() < 0.85 * np.median(shaped[inner]))
        is_faint = np.quantile(shaped[~inner], 0.8) < 0.78 * np.median(shaped[kin])
        return bool(is_plain and is_faint and not (self.lattice.seamless or self.lattice.hexagonal))


def weight(lattice: Lattice, lamps: float) -> float:
    """The merit of a perfect board of so many lamps."""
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
        slack = max(1.5, 0.2 * apart[apart > 3].min(initial=40))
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
