"""Finds regular arrangements in a picture, any of which may be a board.

Lamps show as blobs: patches of even colour, or islands of edges. Where they touch with no line
between them, only the corners of the patches show the spacing. A point whose neighbours lie as in a
grid or a honeycomb is a seed. From each seed a lattice grows: it takes in the points that lie on
its sites, fits its transform to them, and looks a little further.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lightsout_qt.core.picture.pyramid import Array, PyramidLevel, fit_transform, length, project
from lightsout_qt.core.picture.reading import HEX_HEIGHT, MOST_A_SIDE, Arrangement

_EDGE_STEPS = (0.9, 3.5, 12.0)
"""Changes of colour that count as an edge. Faint lines need the first, and noise the last."""
_MOST_POINTS = 1400
"""Every two points are compared, so only the largest blobs are kept."""
_MOST_SEEDS = 32
"""Seeds come best first, and a board has many, so later ones add only time."""
_NEIGHBOURS = 20
"""The nearest points that are looked at around a seed, enough for two steps each way."""
_FEWEST_SITES = 5
"""Any four corners of a box make a lattice, so it takes one more to mean something."""
_SLACK = 0.14
"""How far a point may lie from its site, in pitches."""
_TILT = 0.3
"""The steepest slope of a row. A photograph is held roughly upright."""
# How much longer than wide a cell may be. Games stretch grids to their window, but not hexagons.
_MOST_OBLONG = 1.9
_MOST_OBLONG_HEXAGON = 1.25
_MOST_SKEW = 0.2
"""The cosine of the angle between the axes, which is 0 when seen from straight ahead."""
_MOST_DEPTH_RATIO = 1.6
"""How much further off the far side of a board may be than its near side."""
# The fewest pixels in which a blob, a lamp and a seamless lamp can be told from text and noise.
_SMALLEST_BLOB = 5
_SMALLEST_PITCH = 6
_SMALLEST_SEAMLESS_PITCH = 8
_LARGEST_CORNER = 8
"""Where edges meet over more pixels than this, they are a texture."""
# An even patch must fill its box and be stout. An island of edges may be a hollow, narrow digit.
_LEAST_PATCH_FILL = 0.35
_MOST_OBLONG_PATCH = 2.2
_MOST_OBLONG_ISLAND = 3.5
_FINER_CELL = 0.6
"""A seed that is in a lattice already is tried again only with this share of the cell's area."""
_LEAST_PERSPECTIVE_ERROR = 0.35
"""A mean error of fewer pixels is rounding, and needs no perspective to explain it."""
_PERSPECTIVE_GAIN = 0.75
"""Perspective always fits a little better, so it must bring the error down to this share."""


@dataclass(frozen=True)
class Lattice:
    """Sites (column, row), and the transform that takes them into the picture."""

    matrix: Array
    arrangement: Arrangement
    sites: Array
    seamless: bool = False
    """Whether it was found from corners, so that nothing need lie between equal lamps."""

    @property
    def hexagonal(self) -> bool:
        return self.arrangement is not Arrangement.GRID

    @property
    def turned(self) -> bool:
        """Whether its rows run down the picture."""
        return self.arrangement is Arrangement.HEX_COLUMNS

    def flat(self, sites: Array) -> Array:
        """Sites before the transform. Each row of hexagons starts half a cell further on."""
        return sites @ np.array([[1, 0], [0.5, HEX_HEIGHT]]) if self.hexagonal else sites

    def centres(self, sites: Array) -> Array:
        """Where these sites lie in the picture."""
        return project(self.matrix, self.flat(sites))

    @cached_property
    def _axes(self) -> Array:
        middle = self.flat(self.sites).mean(0)
        return np.asarray(project(self.matrix, middle + np.eye(2)) - project(self.matrix, middle))

    @cached_property
    def pitches(self) -> Array:
        """The length in pixels of one cell along a row, and across it."""
        return length(self._axes)

    @property
    def plausible(self) -> bool:
        """Whether the cells are large enough to read, nearly square, and seen from the front."""
        shorter, longer = sorted(self.pitches)
        depths = self.flat(self.sites) @ self.matrix[2, :2] + self.matrix[2, 2]
        along, aside = np.abs(self._axes[0])
        if self.turned:
            along, aside = aside, along
        return bool(
            shorter >= _SMALLEST_PITCH
            and aside < _TILT * along
            and longer < shorter * (_MOST_OBLONG_HEXAGON if self.hexagonal else _MOST_OBLONG)
            and abs(self._axes[0] @ self._axes[1]) < _MOST_SKEW * shorter * longer
            and depths.max() > 0
            and depths.max() < _MOST_DEPTH_RATIO * depths.min()
        )

    def matches(self, other: "Lattice") -> bool:
        """Whether both have the same sites in the picture."""
        if len(self.sites) != len(other.sites) or (self.seamless and not other.seamless):
            return False
        mine, theirs = (np.sort(one.centres(one.sites), axis=0) for one in (self, other))
        return bool(np.abs(mine - theirs).max() < 0.02 * self.pitches.min() + 0.3)

    def spanning(self, sites: Array) -> "Lattice | None":
        """The lattice with these sites and those between them, if that makes a board."""
        if len(sites) < _FEWEST_SITES or np.ptp(sites, axis=0).min() < 2:
            return None
        whole = rectangle(sites.min(0), sites.max(0))
        if not self.hexagonal:
            return replace(self, sites=whole.reshape(-1, 2))
        lines = []
        for line in whole:
            own = sites[sites[:, 1] == line[0, 1], 0]
            if len(own) == 0:
                return None
            lines.append(line[(line[:, 0] >= own.min()) & (line[:, 0] <= own.max())])
        return replace(self, sites=np.concatenate(lines))

    def patch_points(self, sites: Array, side: int, reach: float = 1) -> Array:
        """An upright square of side × side points on each site, `reach` pitches wide."""
        steps = ((np.arange(side) + 0.5) / side - 0.5) * reach
        offsets = np.stack(np.meshgrid(steps, steps), -1)
        if self.turned:
            offsets = offsets[..., ::-1]
        # Within one cell, perspective is too slight to matter.
        flat = self.flat(sites)[:, None]
        half = np.eye(2) / 2
        axes = project(self.matrix, flat + half) - project(self.matrix, flat - half)
        points = offsets.reshape(-1, 2) @ axes + project(self.matrix, flat)
        return np.asarray(points.reshape(-1, side, side, 2))


def find_lattices(level: PyramidLevel) -> Iterator[Lattice]:
    """Each lattice with the sites at which something was seen, which may not be all of them."""
    blobs = _blobs(level) * level.scale
    yield from _lattices(blobs[:, :2], blobs[:, 2])
    corners = _corners(level) * level.scale
    for lattice in _lattices(corners, None):
        low = lattice.sites.min(0)
        high = lattice.sites.max(0)
        is_large = lattice.pitches.min() >= _SMALLEST_SEAMLESS_PITCH * level.scale
        if is_large and (high - low).min() >= 2:
            to_middle = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]])
            cells = rectangle(low, high - 1).reshape(-1, 2)
            yield Lattice(lattice.matrix @ to_middle, Arrangement.GRID, cells, seamless=True)


def rectangle(low: Array, high: Array) -> Array:
    """The sites from `low` to `high`, of shape (rows, columns, 2)."""
    return np.stack(np.meshgrid(*map(np.arange, low, high + 1)), -1)


def _components(mask: Array) -> tuple[Array, Array, Array]:
    """The middle, the width and height, and the area of each connected part of a mask."""
    width = mask.shape[1] + 1
    flat = np.pad(mask, ((0, 0), (1, 0))).ravel()
    changes = np.flatnonzero(np.diff(flat, append=False)) + 1
    starts = changes[::2]
    ends = changes[1::2]
    # Each run is joined to the runs that it touches in the next row.
    first = np.searchsorted(ends, starts + width, "right")
    counts = np.searchsorted(starts, ends + width) - first
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.arange(len(upper)) + np.repeat(first - counts.cumsum() + counts, counts)
    root = np.arange(len(starts))
    while len(upper):
        np.minimum.at(root, np.maximum(upper, lower), np.minimum(upper, lower))
        while not np.array_equal(further := root[root], root):
            root = further
        apart = root[upper] != root[lower]
        upper = root[upper[apart]]
        lower = root[lower[apart]]
    is_root = root == np.arange(len(root))
    part = (is_root.cumsum() - 1)[root]
    y = starts // width
    x = starts % width - 1
    low = np.full((2, is_root.sum()), flat.size)
    high = np.zeros((2, is_root.sum()), int)
    for axis, (least, most) in enumerate([(x, x + ends - starts), (y, y + 1)]):
        np.minimum.at(low[axis], part, least)
        np.maximum.at(high[axis], part, most)
    return (low + high).T / 2 + 0.5, (high - low).T, np.bincount(part, ends - starts)


def _blobs(level: PyramidLevel) -> Array:
    """The blobs as rows of x, y and size, the largest first."""
    found = []
    for step in _EDGE_STEPS:
        even = level.edges < step
        patches = (even, _LEAST_PATCH_FILL, _MOST_OBLONG_PATCH)
        islands = (~even, 0, _MOST_OBLONG_ISLAND)
        for mask, least_fill, most_oblong in (patches, islands):
            middles, sides, areas = _components(mask)
            longer = sides.max(1)
            shorter = sides.min(1)
            compact = (areas > least_fill * longer * shorter) & (longer < most_oblong * shorter)
            keep = compact & (longer >= _SMALLEST_BLOB) & (longer < min(mask.shape) / 2)
            found.append(np.column_stack([middles, longer])[keep])
    blobs = np.concatenate(found)
    # The same lamp is usually found several times, so one blob of each place and size is kept.
    octave = np.round(2 * np.log2(blobs[:, 2:]))
    places = np.column_stack([np.round(blobs[:, :2] / 2 ** (octave / 2) * 4), octave])
    blobs = blobs[np.unique(places @ (1 << 24, 1 << 8, 1), return_index=True)[1]]
    return np.asarray(blobs[np.argsort(-blobs[:, 2], kind="stable")[:_MOST_POINTS]])


def _corners(level: PyramidLevel) -> Array:
    """The points where an upright edge meets a level one."""

    def near_line(steps: Array) -> Array:
        edge = np.pad(steps > _EDGE_STEPS[1], ((5, 5), (1, 1)))
        line = np.logical_and.reduce([edge[k : len(edge) - 4 + k] for k in range(5)])
        near = np.logical_or.reduce([line[k : len(line) - 6 + k] for k in range(7)])
        return np.asarray(near[:, :-2] | near[:, 1:-1] | near[:, 2:])

    across, down = level.steps
    middles, sides, _ = _components(near_line(across) & near_line(down.T).T)
    middles = middles[sides.max(1) <= _LARGEST_CORNER]
    # The corners of text are crowded, and come last.
    _, squares, counts = np.unique(
        middles // 16 @ (1, 1 << 16), return_inverse=True, return_counts=True
    )
    return np.asarray(middles[np.argsort(counts[squares], kind="stable")[: _MOST_POINTS // 2]])


def _lattices(points: Array, sizes: Array | None) -> Iterator[Lattice]:
    """A lattice grown from each promising point. Corners have no size, and form only grids."""
    if len(points) < _FEWEST_SITES:
        return
    finest = {arrangement: np.full(len(points), np.inf) for arrangement in Arrangement}
    tries = 0
    for seed, arrangement, axes in _seeds(points, sizes):
        # A lattice that steps over a hole may have taken the blobs of one twice as fine.
        cell = 1 if sizes is None else abs(np.linalg.det(axes))
        if cell > _FINER_CELL * finest[arrangement][seed]:
            continue
        alike = np.arange(len(points))
        if sizes is not None:
            alike = alike[(sizes > 0.7 * sizes[seed]) & (sizes < 1.45 * sizes[seed])]
        matrix = np.vstack([np.column_stack([*axes, points[seed]]), (0, 0, 1)])
        start = Lattice(matrix, arrangement, np.zeros((1, 2), int))
        lattice, members = _grow(start, points[alike], reach=2 if sizes is None else 1)
        np.minimum.at(finest[arrangement], alike[members], cell)
        sides = np.ptp(lattice.sites, axis=0) + 1
        is_dense = len(lattice.sites) >= max(_FEWEST_SITES, sides.prod() / 5)
        if is_dense and sides.max() <= MOST_A_SIDE:
            yield lattice
        tries += 1
        if tries == _MOST_SEEDS:
            return


def _seeds(points: Array, sizes: Array | None) -> Iterator[tuple[int, Arrangement, Array]]:
    """Points with the two axes that their nearest neighbours suggest, the most promising first."""
    # Points are complex numbers here, so that a quotient gives both a ratio and an angle.
    spots = (points @ (1, 1j)).astype(np.complex64)
    apart = np.abs(spots - spots[:, None])
    least = 5 if sizes is None else 0.75 * sizes[:, None]
    usable = apart > least
    if sizes is not None:
        # A neighbour is a blob of about the same size, and not too many sizes away.
        usable &= (sizes > 0.72 * sizes[:, None]) & (sizes < 1.39 * sizes[:, None])
        usable &= apart < 9 * sizes[:, None]
    apart[~usable] = np.inf
    nearest = np.argpartition(apart, min(_NEIGHBOURS, len(spots) - 1), axis=1)[:, :_NEIGHBOURS]
    rows = np.arange(len(spots))
    far = 1e6 + 1e6j  # It stands in for a neighbour that is missing.
    offsets = np.where(usable[rows[:, None], nearest], spots[nearest] - spots[:, None], far)

    def closest(allowed: Array) -> Array:
        distances = np.where(allowed, np.abs(offsets), np.inf)
        return np.where(allowed.any(1), offsets[rows, distances.argmin(1)], far)

    across = closest(np.abs(offsets.imag) < _TILT * np.abs(offsets.real))
    down = closest(np.abs(offsets.real) < _TILT * np.abs(offsets.imag))
    across = across * np.sign(across.real)
    down = down * np.sign(down.imag)
    ratio = down / across
    is_stout = np.abs(np.log(np.abs(ratio))) < np.log(_MOST_OBLONG)
    is_right_angled = np.abs(ratio.real) < 0.25 * ratio.imag
    options = [(Arrangement.GRID, across, down, is_stout & is_right_angled)]
    if sizes is not None:
        for arrangement, along, turn in (
            (Arrangement.HEX_ROWS, across, 1),
            (Arrangement.HEX_COLUMNS, down, -1),
        ):
            # The next row of hexagons lies half a step along, and nearly a step aside.
            seen = offsets / along[:, None]
            between = np.abs(np.abs(seen.real) - 0.5) < _SLACK
            slant = closest(between & (np.abs(np.abs(seen.imag) - 0.88) < 0.2)) / along
            slant *= np.sign(slant.imag) * turn
            square = (slant - np.sign(slant.real) / 2) * along / HEX_HEIGHT
            options.append((arrangement, along, square, np.abs(slant) < 2))
    found = []
    for arrangement, first, second, possible in options:
        # A seed is supported by each place around it at which these axes find a point.
        step = second if arrangement is Arrangement.GRID else first / 2 + second * HEX_HEIGHT
        ring = np.stack([first, step, step - first, step + first, 2 * first, 2 * step], 1)
        misses = np.abs(offsets[:, None, None] - np.stack([ring, -ring], 1)[..., None]).min(3)
        met = (misses < _SLACK * np.abs(first)[:, None, None]).sum(1)
        support = met[:, :4].sum(1)
        # A corner beside a hole has only two neighbours, but both of its lines go on.
        is_supported = (support >= 3) | met[:, [0, 1, 4, 5]].all(1)
        possible = possible & (np.abs(first) < 1e5) & (np.abs(second) < 1e5) & is_supported
        for seed in map(int, np.flatnonzero(possible)):
            axes = np.array([first[seed], second[seed]], complex).view(float).reshape(2, 2)
            promise = support[seed] ** 3 * abs(first[seed])
            found.append((-promise, seed, arrangement, axes))
    for _, seed, arrangement, axes in sorted(found, key=lambda option: option[:2]):
        yield seed, arrangement, axes


def _grow(lattice: Lattice, points: Array, reach: int) -> tuple[Lattice, Array]:
    """The lattice once it has taken in every point that it reaches, and those points."""
    unflatten = np.linalg.inv(lattice.flat(np.eye(2)))
    members = np.zeros(0, int)
    fitted_to = 0
    for _ in range(2 * MOST_A_SIDE):
        if len(members) == fitted_to:
            at = project(np.linalg.pinv(lattice.matrix), points) @ unflatten
            sites = np.rint(at).astype(int)
            on_a_site = (np.abs(at - sites) < _SLACK).all(1)
        low = lattice.sites.min(0) - reach
        high = lattice.sites.max(0) + reach
        found = np.flatnonzero(on_a_site & ((sites >= low) & (sites <= high)).all(1))
        is_chance = len(found) > 30 and len(found) * 6 < np.prod(high - low - 1)
        has_grown = len(found) > len(members) and not is_chance
        if has_grown and np.ptp(sites[found], axis=0).min() > 0:
            members = found
            lattice = replace(lattice, sites=sites[found])
        elif len(members) == fitted_to:
            break
        if not has_grown or len(members) > 1.5 * fitted_to:
            matrix = robust_transform(lattice.flat(lattice.sites), points[members])
            lattice = replace(lattice, matrix=matrix)
            fitted_to = len(members)
    return replace(lattice, sites=np.unique(lattice.sites, axis=0)), members


def robust_transform(flat: Array, points: Array) -> Array:
    """The transform for these sites, with perspective only where it clearly fits better."""

    def fitted(perspective: bool) -> tuple[float, Array]:
        matrix = fit_transform(flat, points, perspective=perspective)
        errors = length(project(matrix, flat) - points)
        # Points that lie far off are left out of a second fit.
        good = errors <= 2.5 * np.median(errors) + 0.3
        if not good.all() and good.sum() >= 8 and np.ptp(flat[good], axis=0).min() > 1:
            matrix = fit_transform(flat[good], points[good], perspective=perspective)
        return float(length(project(matrix, flat) - points).mean()), matrix

    error, matrix = fitted(perspective=False)
    if error > _LEAST_PERSPECTIVE_ERROR and len(flat) >= 8 and np.ptp(flat, axis=0).min() > 1.5:
        tilted_error, tilted = fitted(perspective=True)
        if tilted_error < _PERSPECTIVE_GAIN * error:
            return tilted
    return matrix
