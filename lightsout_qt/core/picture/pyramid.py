"""A picture at several sizes, and the geometry of taking samples from it.

Each level of the pyramid is the one before at half the size. A sample comes from the level whose
pixels are about as far apart as the samples, so it is an average of the area that it stands for.
Points are always in the pixels of the full picture.

Colours are lightness from 0 to 100, red against green, and yellow against blue. A distance of 1
between two of them can just be seen. A pitch is the distance between neighbouring lamps.
"""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

FROM_RGB = np.array([[0.118, 0.3, 0.15], [0.231, -0.3, 0.15], [0.043, 0, -0.3]], np.float32)
"""RGB times this matrix gives a colour."""
_SMALLEST_SIDE = 12
"""A copy with fewer pixels to a side would show nothing of a board."""


def length(vectors: Array) -> Array:
    """The length of each vector along the last axis."""
    return np.asarray(np.sqrt(np.einsum("...k,...k->...", vectors, vectors)))


def standardised(vectors: Array) -> Array:
    """The vectors, scaled so that the dot product of two is their correlation."""
    centred = vectors - vectors.mean(-1, keepdims=True)
    return np.asarray(centred / (length(centred)[..., None] + 0.01))


def project(matrix: Array, points: Array) -> Array:
    """Points under a perspective transform."""
    mapped = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(mapped[..., :2] / np.maximum(mapped[..., 2:], 1e-6))


def fit_transform(sources: Array, targets: Array, *, perspective: bool = True) -> Array:
    """The transform that best takes each source to its target."""
    plain = np.column_stack([sources, np.ones(len(sources))])
    if not perspective:
        return np.vstack([np.linalg.lstsq(plain, targets)[0].T, (0, 0, 1)])
    middle = targets.mean(0)
    x, y = (targets - middle).T[:, :, None]
    terms = np.block([[plain, 0 * plain, -x * sources], [0 * plain, plain, -y * sources]])
    matrix = np.append(np.linalg.lstsq(terms, np.append(x, y))[0], 1).reshape(3, 3)
    matrix[:2] += middle[:, None] * matrix[2]
    return matrix


def blurred(patches: Array) -> Array:
    """Square patches, of shape (count, side, side, ...), softened by about one sample."""
    for _ in range(2):
        padded = np.concatenate([patches[:, :1], patches, patches[:, -1:]], axis=1)
        patches = ((padded[:, :-2] + 2 * patches + padded[:, 2:]) / 4).swapaxes(1, 2)
    return patches


def _quarters(image: Array) -> list[Array]:
    """The four pixels of each 2×2 block, as four images of half the size."""
    height = image.shape[0] // 2 * 2
    width = image.shape[1] // 2 * 2
    return [image[y:height:2, x:width:2] for y in (0, 1) for x in (0, 1)]


class PyramidLevel:
    """The picture made `scale` times smaller."""

    def __init__(self, rgb: Array, scale: int) -> None:
        self.rgb = rgb
        self.scale = scale
        self.area = rgb.shape[0] * rgb.shape[1]

    @cached_property
    def steps(self) -> tuple[Array, Array]:
        """The change of colour from each pixel to the one on its right, and to the one below."""
        across, down = np.zeros((2, *self.rgb.shape[:2]), np.float32)
        for plane in np.tensordot(FROM_RGB.T, self.rgb, (1, 2)):
            across[:, :-1] += np.square(plane[:, 1:] - plane[:, :-1])
            down[:-1] += np.square(plane[1:] - plane[:-1])
        return np.sqrt(across), np.sqrt(down)

    @cached_property
    def _edge_maps(self) -> list[Array]:
        """The edges at ever smaller sizes. Each keeps the strongest of a block, not the mean."""
        maps = [np.maximum(*self.steps)]
        while min(maps[-1].shape) >= 2:
            first, second, third, fourth = _quarters(maps[-1])
            maps.append(np.maximum(np.maximum(first, second), np.maximum(third, fourth)))
        return maps

    @property
    def edges(self) -> Array:
        """The greater of each pixel's two steps."""
        return self._edge_maps[0]

    def edges_at(self, points: Array, spacing: float) -> Array:
        """The strongest edge near each point, so that no hairline slips between two of them."""
        halvings = int(np.ceil(np.log2(max(spacing / self.scale, 1))))
        halvings = min(halvings, len(self._edge_maps) - 1)
        edges = self._edge_maps[halvings]
        at = ((points / self.scale - 0.5) / 2**halvings).astype(np.intp)
        x = at[..., 0].clip(0, edges.shape[1] - 1)
        y = at[..., 1].clip(0, edges.shape[0] - 1)
        return np.asarray(edges[y, x])

    def rgb_at(self, points: Array) -> Array:
        """The colour at each point, interpolated. The picture's border continues outwards."""
        height, width = self.rgb.shape[:2]
        at = (points / self.scale - 0.5).astype(np.float32)
        x = at[..., 0].clip(0, width - 1.001)
        y = at[..., 1].clip(0, height - 1.001)
        left = np.floor(x)
        top = np.floor(y)
        first = top.astype(np.intp) * width + left.astype(np.intp)
        right = (x - left)[..., None]
        below = (y - top)[..., None]
        flat = self.rgb.reshape(-1, 3)
        upper, lower = (
            flat.take(row, 0) * (1 - right) + flat.take(row + 1, 0) * right
            for row in (first, first + width)
        )
        return np.asarray(upper * (1 - below) + lower * below)


class Pyramid:
    """A picture, and copies of half its size, a quarter and so on."""

    def __init__(self, rgb: Array) -> None:
        self.size = np.array(rgb.shape[1::-1])
        """The width and the height."""
        self.levels = [PyramidLevel(np.ascontiguousarray(rgb), 1)]
        while min(rgb.shape[:2]) >= 2 * _SMALLEST_SIDE:
            first, *others = _quarters(rgb)
            total = first.astype(np.uint16) + 2  # The 2 rounds the mean to the nearest.
            for other in others:
                total += other
            rgb = (total // 4).astype(np.uint8)
            self.levels.append(PyramidLevel(rgb, 2 * self.levels[-1].scale))

    def rgb_at(self, points: Array, spacing: float) -> Array:
        """The colour at points that lie `spacing` apart, averaged over about that distance."""
        halvings = round(np.log2(max(spacing, 1)))
        return self.levels[min(halvings, len(self.levels) - 1)].rgb_at(points)

    def holds(self, points: Array, margin: float) -> Array:
        """Whether each point is at least `margin` inside the picture."""
        return np.asarray(((points >= margin) & (points <= self.size - margin)).all(-1))
