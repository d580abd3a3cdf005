"""Decides how far a board reaches on its lattice."""

from dataclasses import replace

import numpy as np

from lightsout_qt.core.picture.lattices import Lattice, rectangle, robust_transform
from lightsout_qt.core.picture.pyramid import (
    FROM_RGB,
    Array,
    Pyramid,
    PyramidLevel,
    length,
    standardised,
)
from lightsout_qt.core.picture.reading import MOST_A_SIDE

SIDES = ((0, -1), (0, 1), (1, -1), (1, 1))
"""The axis and the direction of each side of a board."""

_SIDE = 10
"""Samples across a site's colours."""
_EDGE_SIDE = 20
_EDGE_REACH = 1.25
_FAINT = 0.8
_LEAST_REGULARITY = 0.6
_MOST_KNOWN = 40
_HEX_NEIGHBOURS = np.array([(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)])


class Survey:
    """Compares any site of a lattice with those at which a lamp was seen."""

    def __init__(self, picture: Pyramid, level: PyramidLevel, lattice: Lattice) -> None:
        self.picture = picture
        self.level = level
        self.lattice = lattice
        self._pitch = float(lattice.pitches.max())
        self._known = lattice.sites[:: 1 + len(lattice.sites) // _MOST_KNOWN]
        edges = self._edges(self._known)
        self._faint = max(_FAINT, 2 * float(np.quantile(edges, 0.25)))
        """The weakest edge that is more than noise."""
        outlines = _outlines(edges)
        # Lit lamps may be larger than unlit ones, so each is averaged only with those most like it.
        alike = np.argsort(-outlines @ outlines.T, axis=1)[:, 1 : 2 + max(2, len(outlines) // 3)]
        self._shapes = standardised(outlines[alike].mean(1))
        self.regularity = float(np.median((outlines * self._shapes).sum(1)))
        """How far the lamps that were seen share their outlines, up to 1."""

    @property
    def promising(self) -> bool:
        """Blobs must be alike in outline. Between corners must lie even colours, with no lines."""
        if not self.lattice.seamless:
            return self.regularity > _LEAST_REGULARITY
        is_even = np.median(_unevenness(self._colours(self._known, 0.8))) < 5
        return bool(is_even and not self._is_lined())

    def whole_board(self) -> Lattice | None:
        """The lattice with every site of its board in reading order, holes included."""
        if self.lattice.seamless:
            low, high = self._seamless_bounds()
        else:
            self._known_colours = self._colours(self._known)
            around = rectangle(self.lattice.sites.min(0) - 1, self.lattice.sites.max(0) + 1)
            ring = np.concatenate([around[0], around[-1], around[:, 0], around[:, -1]])
            ground = np.median(self._colours(ring[:: 1 + len(ring) // 24]), axis=(0, 1))
            self._from_ground = length(self._known_colours - ground).mean(1)
            low, high = self._bounds()
        if not 2 <= (high - low).min() <= (high - low).max() < MOST_A_SIDE:
            return None
        sites = rectangle(low, high).reshape(-1, 2)
        if self.lattice.hexagonal:
            sites = sites[self._judge(sites)[0]]
            sites = sites[_among(sites[:, None] + _HEX_NEIGHBOURS, sites).sum(1) >= 2]
        return self.lattice.spanning(sites)

    def centred(self, lattice: Lattice) -> Lattice:
        """Fitted again to the points about which the lamps' edges are symmetric.

        A blob may be only the evenly lit part of its lamp, and so lie to one side.
        """
        side = 40
        reach = 1.4
        leeway = 9
        sites = lattice.sites[:: 1 + len(lattice.sites) // 150]
        edges = self.level.edges_at(
            lattice.patch_points(sites, side, reach), self._pitch * reach / side
        )
        edges = edges / (edges + 4)
        edges -= edges.mean((1, 2), keepdims=True)
        edges[:, 14:-14, 14:-14] = 0  # A digit or an arrow is not symmetric.
        # Convolved with itself, a patch peaks at twice its middle.
        folded = np.fft.irfft2(np.fft.rfft2(edges, (2 * side,) * 2) ** 2)
        near = slice(side - 1 - leeway, side + leeway)
        folded = folded[:, near, near].reshape(len(sites), -1)
        symmetry = folded.max(1) / (np.square(edges).sum((1, 2)) + 1)
        clear = symmetry > max(0.4, 0.7 * np.median(symmetry))
        if lattice.seamless or clear.sum() < max(5, len(sites) / 2):
            return lattice
        shifts = lattice.patch_points(sites, 2 * leeway + 1, (leeway + 0.5) * reach / side)
        middles = shifts.reshape(len(sites), -1, 2)[np.arange(len(sites)), folded.argmax(1)]
        centred = replace(
            lattice, matrix=robust_transform(lattice.flat(sites[clear]), middles[clear])
        )
        moved = length(centred.centres(sites) - lattice.centres(sites)).max()
        return centred if moved > max(0.035 * self._pitch, self.level.scale) else lattice

    def shaped(self, sites: Array) -> Array:
        """How much each site's edges are like a lamp's, up to 1."""
        return self._shaped(self._edges(sites))

    def _shaped(self, edges: Array) -> Array:
        return np.asarray(np.quantile(_outlines(edges) @ self._shapes.T, 0.8, axis=1))

    def _edges(self, sites: Array) -> Array:
        points = self.lattice.patch_points(sites, _EDGE_SIDE, _EDGE_REACH)
        return self.level.edges_at(points, self._pitch * _EDGE_REACH / _EDGE_SIDE)

    def _colours(self, sites: Array, reach: float = 0.84) -> Array:
        points = self.lattice.patch_points(sites, _SIDE, reach)
        rgb = self.picture.rgb_at(points, self._pitch * reach / _SIDE / 1.3)
        return np.asarray(rgb.reshape(len(sites), -1, 3) @ FROM_RGB)

    def _inside(self, sites: Array) -> Array:
        return self.picture.holds(self.lattice.centres(sites), self.lattice.pitches.min() / 4)

    def _judge(self, sites: Array) -> tuple[Array, Array, Array]:
        """Whether each site may be a lamp, whether it surely is one, and whether it is bare."""
        colours = self._colours(sites)
        edges = self._edges(sites)
        apart = length(colours[:, None] - self._known_colours).mean(2)
        apart[(sites[:, None] == self._known).all(2)] = np.inf
        shaped = self._shaped(edges)
        framed = _outer_edges(edges).min(0) > self._faint
        # A lamp of the ground's own colour has only its frame to tell it by.
        is_framed = (framed & (shaped > 0.45))[:, None]
        has_twin = (apart < 0.3 * self._from_ground + 1.5 * is_framed).any(1)
        seen = _among(sites, self.lattice.sites)
        inside = self._inside(sites)
        likely = (seen & (shaped > 0.3)) | (shaped > 0.7) | (has_twin & (shaped > 0.25))
        sure = has_twin & (shaped > np.where(seen, 0.4, 0.6))
        bare = _unevenness(colours) < 0.25 * self._from_ground.max() + 1
        return likely & inside, sure & inside, bare | ~inside

    def _belongs(self, line: Array) -> bool:
        likely, sure, bare = self._judge(line)
        if self.lattice.hexagonal:
            return bool(sure.any() or likely.sum() >= 3)
        has_holes = sure.any() and (likely | bare).mean() > 0.75
        return bool(likely.mean() >= 0.6 or (sure.sum() > 1 and sure.mean() >= 0.4) or has_holes)

    def _is_lined(self) -> bool:
        """Whether something lies between neighbours of one colour."""
        own, right = (self._colours(self._known + step, 0.3).mean(1) for step in (0, (1, 0)))
        alike = self._known[length(own - right) < 4]
        if len(alike) < 3:
            return False
        return bool(np.median(_outer_edges(self._edges(alike), 4)[1]) > 2 * self._faint)

    def _bounds(self) -> Array:
        """Drops the outer lines that are no part of the board, and adds those that are."""
        bounds = np.array([self.lattice.sites.min(0), self.lattice.sites.max(0)])
        for axis, direction in SIDES:
            while np.ptp(bounds[:, axis]) > 1 and not self._belongs(_line(bounds, axis, direction)):
                bounds[int(direction > 0), axis] -= direction
        for axis, direction in SIDES:
            while np.ptp(bounds[:, axis]) < MOST_A_SIDE and self._belongs(
                _line(bounds, axis, direction, 1)
            ):
                bounds[int(direction > 0), axis] += direction
        return bounds

    def _seamless_bounds(self) -> Array:
        """A side at which some lamp's colour carries on is moved out to where an edge closes it."""
        bounds = np.array([self.lattice.sites.min(0), self.lattice.sites.max(0)])

        slack = 3 + 0.06 * length(np.ptp(self._colours(self._known, 0.3), axis=(0, 1)))

        def is_even(line: Array) -> bool:
            unevenness = _unevenness(self._colours(line, 0.8))
            return bool(self._inside(line).all() and unevenness.max() < slack)

        for axis, direction in SIDES:
            while np.ptp(bounds[:, axis]) > 1 and not is_even(_line(bounds, axis, direction)):
                bounds[int(direction > 0), axis] -= direction
        for side, (axis, direction) in enumerate(SIDES):
            for beyond in range(MOST_A_SIDE):
                if not is_even(line := _line(bounds, axis, direction, beyond)):
                    break
                past = self.lattice.centres(line + 0.56 * direction * np.eye(2)[axis])
                is_closed = _outer_edges(self._edges(line), 4)[side].min() > 2 * self._faint
                if is_closed or not self.picture.holds(past, 0).any():
                    bounds[int(direction > 0), axis] += direction * beyond
                    break
        return bounds


def _among(sites: Array, others: Array) -> Array:
    return np.isin(sites @ (1, 1000), others @ (1, 1000))


def _line(bounds: Array, axis: int, direction: int, beyond: int = 0) -> Array:
    """The sites along one side of the bounds, or so many lines beyond it."""
    ends = bounds.copy()
    ends[:, axis] = bounds[int(direction > 0), axis] + direction * beyond
    return rectangle(*ends).reshape(-1, 2)


def _outlines(edges: Array) -> Array:
    """Edges as vectors to correlate, in which a faint one counts nearly as much as a strong one."""
    return standardised((edges / (edges + 2)).reshape(len(edges), -1))


def _outer_edges(edges: Array, depth: int = 8) -> Array:
    """For each of the `SIDES`, the strongest edge that each site has along it."""
    middle = slice(_EDGE_SIDE // 2 - 2, _EDGE_SIDE // 2 + 2)
    lines = np.median(edges[:, middle], axis=1), np.median(edges[:, :, middle], axis=2)
    return np.array([end.max(1) for line in lines for end in (line[:, :depth], line[:, -depth:])])


def _unevenness(colours: Array) -> Array:
    """How far a twentieth of each patch strays from its usual colour."""
    strays = length(colours - np.median(colours, axis=1, keepdims=True))
    return np.asarray(np.sort(strays, axis=1)[:, strays.shape[1] * 19 // 20])
