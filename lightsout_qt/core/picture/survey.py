"""Survey: how far a board reaches on its lattice.

A lattice has only the sites at which a blob was seen, so it may lack unlit lamps and include
buttons. The seen sites give a sample of what a lamp's outline and colours are like. Each outer line
is compared with that sample: lines that are unlike it are dropped, and lines beyond that are like
it are added. Seamless lamps have no outlines, so there a line belongs while its colours are even.
"""

import numpy as np

from lightsout_qt.core.picture.lattices import Lattice, rectangle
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
_END = {-1: 0, 1: 1}
"""The row of a pair of bounds that lies in each direction."""

_COLOUR_SIDE = 10
"""Samples across a site's colours."""
_EDGE_SIDE = 20
"""Samples across a site's edges."""
_EDGE_REACH = 1.25
"""Edges are sampled over so many pitches, to take in the lines between lamps."""
_FAINT = 0.8
"""A weaker edge is noise even in a clean picture."""
_LEAST_REGULARITY = 0.6
"""Letters and icons share less of their outlines than this."""
_MOST_KNOWN = 40
"""About so many seen lamps are enough to compare with."""
_MOST_UNEVEN = 5
"""A seamless lamp is one colour, give or take this much."""
_SAME_COLOUR = 4
"""Neighbours that differ by less are taken to be in one state."""
_TWIN_SHARE = 0.3
"""A site is a lamp's twin if it differs by less than this share of what the ground does."""
_BARE_SHARE = 0.25
"""A site is bare if it varies by less than this share of a lamp's contrast with the ground."""
# How lamp-like a site's outline must be. The more else speaks for the site, the less it needs.
_LIKELY_ALONE = 0.7
_LIKELY_IF_SEEN = 0.3
_LIKELY_IF_TWIN = 0.25
_SURE_IF_TWIN = 0.6
_SURE_IF_SEEN_TWIN = 0.4
_FRAME_LIKENESS = 0.45
# A line belongs to the board if enough of it is likely, or sure, or either lamps or holes.
_LIKELY_SHARE = 0.6
_SURE_SHARE = 0.4
_LAMP_OR_HOLE_SHARE = 0.75
_HEX_NEIGHBOURS = np.array([(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)])


class Survey:
    """A comparison of any site of a lattice with those at which a lamp was seen."""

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
        """Whether blobs are alike in outline, or corners have even colours and no lines between."""
        if not self.lattice.seamless:
            return self.regularity > _LEAST_REGULARITY
        is_even = np.median(_unevenness(self._colours(self._known, 0.8))) < _MOST_UNEVEN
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
        spans = high - low
        if spans.min() < 2 or spans.max() >= MOST_A_SIDE:
            return None
        sites = rectangle(low, high).reshape(-1, 2)
        if self.lattice.hexagonal:
            likely, _, _ = self._judge(sites)
            sites = sites[likely]
            sites = sites[_among(sites[:, None] + _HEX_NEIGHBOURS, sites).sum(1) >= 2]
        return self.lattice.spanning(sites)

    def lamp_likeness(self, sites: Array) -> Array:
        """How much each site's edges are like a lamp's, up to 1."""
        return self._likeness_of_edges(self._edges(sites))

    def _likeness_of_edges(self, edges: Array) -> Array:
        return np.asarray(np.quantile(_outlines(edges) @ self._shapes.T, 0.8, axis=1))

    def _edges(self, sites: Array) -> Array:
        points = self.lattice.patch_points(sites, _EDGE_SIDE, _EDGE_REACH)
        return self.level.edges_at(points, self._pitch * _EDGE_REACH / _EDGE_SIDE)

    def _colours(self, sites: Array, reach: float = 0.84) -> Array:
        points = self.lattice.patch_points(sites, _COLOUR_SIDE, reach)
        rgb = self.picture.rgb_at(points, self._pitch * reach / _COLOUR_SIDE / 1.3)
        return np.asarray(rgb.reshape(len(sites), -1, 3) @ FROM_RGB)

    def _inside(self, sites: Array) -> Array:
        return self.picture.holds(self.lattice.centres(sites), self.lattice.pitches.min() / 4)

    def _judge(self, sites: Array) -> tuple[Array, Array, Array]:
        """Whether each site may be a lamp, whether it surely is one, and whether it is bare."""
        colours = self._colours(sites)
        edges = self._edges(sites)
        apart = length(colours[:, None] - self._known_colours).mean(2)
        apart[(sites[:, None] == self._known).all(2)] = np.inf
        likeness = self._likeness_of_edges(edges)
        framed = _outer_edges(edges).min(0) > self._faint
        # A lamp of the ground's own colour has only its frame to tell it by.
        is_framed = (framed & (likeness > _FRAME_LIKENESS))[:, None]
        has_twin = (apart < _TWIN_SHARE * self._from_ground + np.where(is_framed, 1.5, 0)).any(1)
        seen = _among(sites, self.lattice.sites)
        inside = self._inside(sites)
        likely = likeness > _LIKELY_ALONE
        likely |= seen & (likeness > _LIKELY_IF_SEEN)
        likely |= has_twin & (likeness > _LIKELY_IF_TWIN)
        sure = has_twin & (likeness > np.where(seen, _SURE_IF_SEEN_TWIN, _SURE_IF_TWIN))
        bare = _unevenness(colours) < _BARE_SHARE * self._from_ground.max() + 1
        return likely & inside, sure & inside, bare | ~inside

    def _belongs(self, line: Array) -> bool:
        """Whether a line of sites is part of the board."""
        likely, sure, bare = self._judge(line)
        if self.lattice.hexagonal:
            return bool(sure.any() or likely.sum() >= 3)
        has_holes = sure.any() and (likely | bare).mean() > _LAMP_OR_HOLE_SHARE
        is_sure = sure.sum() > 1 and sure.mean() >= _SURE_SHARE
        return bool(likely.mean() >= _LIKELY_SHARE or is_sure or has_holes)

    def _is_lined(self) -> bool:
        """Whether something lies between neighbours of one colour."""
        own = self._colours(self._known, 0.3).mean(1)
        right = self._colours(self._known + np.array([1, 0]), 0.3).mean(1)
        alike = self._known[length(own - right) < _SAME_COLOUR]
        if len(alike) < 3:
            return False
        return bool(np.median(_outer_edges(self._edges(alike), 4)[1]) > 2 * self._faint)

    def _bounds(self) -> Array:
        """The lowest and highest site, once outer lines have been dropped and added."""
        bounds = np.array([self.lattice.sites.min(0), self.lattice.sites.max(0)])
        for axis, direction in SIDES:
            while np.ptp(bounds[:, axis]) > 1 and not self._belongs(_line(bounds, axis, direction)):
                bounds[_END[direction], axis] -= direction
        for axis, direction in SIDES:
            while np.ptp(bounds[:, axis]) < MOST_A_SIDE:
                if not self._belongs(_line(bounds, axis, direction, beyond=1)):
                    break
                bounds[_END[direction], axis] += direction
        return bounds

    def _seamless_bounds(self) -> Array:
        """The bounds, with each side moved out over even colours to an edge that closes it."""
        bounds = np.array([self.lattice.sites.min(0), self.lattice.sites.max(0)])

        slack = 3 + 0.06 * length(np.ptp(self._colours(self._known, 0.3), axis=(0, 1)))

        def is_even(line: Array) -> bool:
            unevenness = _unevenness(self._colours(line, 0.8))
            return bool(self._inside(line).all() and unevenness.max() < slack)

        for axis, direction in SIDES:
            while np.ptp(bounds[:, axis]) > 1 and not is_even(_line(bounds, axis, direction)):
                bounds[_END[direction], axis] -= direction
        for side, (axis, direction) in enumerate(SIDES):
            for beyond in range(MOST_A_SIDE):
                if not is_even(line := _line(bounds, axis, direction, beyond)):
                    break
                past = self.lattice.centres(line + 0.56 * direction * np.eye(2)[axis])
                is_closed = _outer_edges(self._edges(line), 4)[side].min() > 2 * self._faint
                if is_closed or not self.picture.holds(past, 0).any():
                    bounds[_END[direction], axis] += direction * beyond
                    break
        return bounds


def _among(sites: Array, others: Array) -> Array:
    """Whether each site is one of the others."""
    return np.isin(sites @ (1, 1000), others @ (1, 1000))


def _line(bounds: Array, axis: int, direction: int, beyond: int = 0) -> Array:
    """The sites along one side of the bounds, or so many lines beyond it."""
    ends = bounds.copy()
    ends[:, axis] = bounds[_END[direction], axis] + direction * beyond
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
