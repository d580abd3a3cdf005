"""Reads the board in a picture: tries every lattice in it, and keeps the most convincing.

Small copies are searched first, since they are quick and hide noise. The most promising lattices of
each are grown to whole boards and read as candidates, and the one of greatest merit wins. Where the
player gives corners, the part within them is straightened and searched in the same way, and is
divided evenly if that finds nothing. Whatever casts doubt on the result becomes a question.
"""

from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter

import numpy as np

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.picture.candidate import (
    LOOK_SIDE,
    Candidate,
    outside_colour,
    rgb_patches,
    size_merit,
)
from lightsout_qt.core.picture.groups import ADDED_DOUBT, split_in_two
from lightsout_qt.core.picture.lattices import Lattice, find_lattices, rectangle
from lightsout_qt.core.picture.numbering import state_numbers
from lightsout_qt.core.picture.pyramid import (
    FROM_RGB,
    Array,
    Pyramid,
    PyramidLevel,
    fit_transform,
    length,
    project,
)
from lightsout_qt.core.picture.reading import (
    NO_PICTURE_HINTS,
    Arrangement,
    PictureHints,
    PictureReading,
    Question,
    box_corners,
    even_sites,
)
from lightsout_qt.core.picture.survey import Survey
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules

_FIRST_AREA = 700_000
_FINEST_AREA = 2_400_000
"""Pixels in the copy that is searched first, and in the largest that is searched at all."""
_MOST_TRIED = 8
"""Lattices that are tried in each copy. The finest copy is slow, and gets half as many."""
# The least share of the picture that a lattice covers. Anything smaller is text or icons, and
# chance gives even patches with corners far more often than it gives like blobs.
_LEAST_SHARE = 0.002
_LEAST_SEAMLESS_SHARE = 0.016
_MOST_GROWTH = 3
"""A board seldom has more than this many lamps for each one that was seen at first."""
_STRAIGHTENED_SIDE = 640
"""The most pixels along the part within the corners, which keeps its search quick."""
_CORNER_MARGIN = 0.06
"""Corners may cut into the outer lamps, so this share of a side is searched beyond them."""
_LEAST_SPAN = 0.7
"""A board that spans less of the player's corners is not the one that they meant."""
_HEXAGON_HANDICAP = 0.1
"""Grids are commoner, so hexagons must fit better by this much."""
_DOUBTFUL = 0.4
"""A lamp is pointed out once its own look is this share as far off as the next look."""
_SURE_FIT = 0.9
"""A board that fits worse is often read wrongly."""
_RIVAL_MERIT = 0.3
"""Another board with this share of the best one's merit may be the one that the player means."""
_NEAR_EDGE = 0.75
"""A line of lamps that shows less than this many pitches may be overlooked."""
_UNIT_SQUARE = np.array(box_corners(0, 0, 1, 1))


def read_pixels(rgb: Array, hints: PictureHints = NO_PICTURE_HINTS) -> PictureReading | None:
    """The board in an array of height × width × 3 bytes, or None if it seems to hold none."""
    if min(rgb.shape[:2]) < 3:
        return None
    picture = Pyramid(rgb)
    boards = _within_corners(picture, hints) if hints.corners else _boards(picture, hints)
    if not boards:
        return None
    found = boards[0]
    holes = _kept_holes(found, hints.places)
    if hints.corners or hints.states or holes:
        found = Candidate.of(picture, found.lattice, hints.states or 0, holes)
    is_unsure = not found.convincing or found.groups.count == 1
    if hints.corners and is_unsure and hints.states in (None, 2):
        # In a steep or blurred view, only the very middle of each lamp can be trusted.
        centres = found.lattice.centres(found.lattice.sites[found.is_lamp])
        middles = picture.rgb_at(centres, found.lattice.pitches.min() / 10) @ FROM_RGB
        found = replace(found, groups=split_in_two(middles) or found.groups)
    reading = _reading(picture, found, hints.states)
    questions: list[Question] = []
    if not hints.corners:
        questions += _board_questions(picture, found, len(reading.doubts))
        if rival := _rival(found, boards):
            questions.append(Question.SEVERAL_BOARDS)
            rival_hints = _reading(picture, rival, None).hints
            reading = replace(reading, rival=replace(rival_hints, states=None))
    questions += _state_questions(reading, found.groups.count, hints)
    return replace(reading, holes_given=bool(holes), questions=tuple(questions))


def _state_questions(
    reading: PictureReading, shown: int, hints: PictureHints
) -> Iterator[Question]:
    """What a picture with so many states on show cannot tell about their order or number."""
    states = reading.board.rules.states
    # Arrows of any even number of states can stand opposite each other.
    is_half_turn = reading.appearance.style is Style.ARROWS and states == 2
    if reading.appearance.style is Style.LAMPS:
        if shown > 1 and states > 2:
            yield Question.ORDER
    elif (shown < states or is_half_turn) and not hints.states:
        yield Question.STATES


def _board_questions(picture: Pyramid, found: Candidate, doubts: int) -> Iterator[Question]:
    """The reasons to doubt that this is the player's board, and the whole of it."""
    lattice = found.lattice
    centres = lattice.centres(lattice.sites)
    rows, columns = found.size
    # The fit leaves out the worst eighth of the lamps, so more doubtful ones than that count too.
    if found.fit < _SURE_FIT or doubts > len(centres) / 8:
        yield Question.POOR_FIT
    regular = even_sites(lattice.arrangement, found.size)
    if lattice.hexagonal and (rows != columns or len(regular) != len(centres)):
        yield Question.ODD_HEXAGON
    # Many pictures are cropped close to a whole board. A cut one is short towards just one edge.
    reach = (0.5 + _NEAR_EDGE) * np.eye(2)[int(rows < columns)]
    before = picture.holds(lattice.centres(lattice.sites - reach), 0).all()
    after = picture.holds(lattice.centres(lattice.sites + reach), 0).all()
    if rows != columns and before != after:
        yield Question.CUT_OFF


def _rival(found: Candidate, others: list[Candidate]) -> Candidate | None:
    """The best board elsewhere in the picture that the player may mean."""
    lattice = found.lattice
    centres = lattice.centres(lattice.sites)
    for other in others:
        middle = other.lattice.centres(other.lattice.sites).mean(0)
        is_elsewhere = length(centres - middle).min() > lattice.pitches.max()
        if is_elsewhere and other.merit > _RIVAL_MERIT * found.merit:
            return other
    return None


def _kept_holes(found: Candidate, places: Rules | None) -> tuple[int, ...]:
    """The holes of the hinted rules, if the board has their outline and no other holes."""
    seen = _rules(found.lattice, found.is_lamp, 2)
    if places and set(seen.holes) <= set(places.holes):
        outline = attrgetter("form", "rows", "columns", "spans")
        return places.holes if outline(seen) == outline(places) else ()
    return ()


def _boards(picture: Pyramid, hints: PictureHints) -> list[Candidate]:
    """The boards in two small copies, or a finer one if they show no mix of states, best first."""
    too_large = [level for level in picture.levels[:-1] if level.area > _FIRST_AREA]
    first = len(too_large)
    finer = [level for level in too_large[-1:] if level.area <= _FINEST_AREA]
    boards: list[Candidate] = []
    tried: list[Lattice] = []
    for level in (*picture.levels[first : first + 2], *finer):
        if level in finer and boards and boards[0].is_mixed:
            break
        for survey in _surveys(picture, level, hints):
            seen = survey.lattice
            hope = size_merit(seen, _MOST_GROWTH * len(seen.sites))
            is_hopeless = boards and hope < _RIVAL_MERIT * boards[0].merit
            if is_hopeless or any(map(seen.matches, tried)):
                continue
            lattice = survey.whole_board()
            if not lattice or not lattice.plausible or any(map(lattice.matches, tried)):
                continue
            tried += seen, lattice
            found = _refined_candidate(picture, survey, lattice)
            if found and found.convincing and hints.size in (None, found.size):
                boards.append(found)
                boards.sort(key=attrgetter("merit"), reverse=True)
    return boards


def _surveys(picture: Pyramid, level: PyramidLevel, hints: PictureHints) -> Iterator[Survey]:
    """The most promising lattices in one copy of the picture."""
    lattices = [
        lattice
        for lattice in find_lattices(level)
        if hints.arrangement in (None, lattice.arrangement) and lattice.plausible
    ]
    lattices.sort(key=lambda lattice: -size_merit(lattice, len(lattice.sites)))
    left = _MOST_TRIED // (2 if level.area > _FIRST_AREA else 1)
    for lattice in lattices:
        share = lattice.pitches.prod() * len(lattice.sites) / picture.size.prod()
        least_share = _LEAST_SEAMLESS_SHARE if lattice.seamless else _LEAST_SHARE
        if left and share > least_share:
            survey = Survey(picture, level, lattice)
            if survey.promising:
                left -= 1
                yield survey


def _refined_candidate(picture: Pyramid, survey: Survey, lattice: Lattice) -> Candidate | None:
    """The lattice as a board, once it is rid of their surroundings."""
    found = Candidate.of(picture, lattice)
    if not (inner := found.without_surroundings(survey)):
        return None
    return found if len(inner.sites) == len(lattice.sites) else Candidate.of(picture, inner)


def _within_corners(picture: Pyramid, hints: PictureHints) -> list[Candidate]:
    """The board in a straightened copy, since corners are seldom exact, or else even ones."""
    corners = np.array(hints.corners, float)
    sides = np.roll(corners, -1, 0) - corners
    turns = sides[:, 0] * np.roll(sides[:, 1], -1) - sides[:, 1] * np.roll(sides[:, 0], -1)
    is_clockwise = turns.min() >= 9  # This also rules out a box of under 3 × 3 pixels.
    if not (is_clockwise and picture.holds(corners.mean(0), 0)):
        raise InputError("The corners must go clockwise round a part of the picture.")
    spans = length(sides).reshape(2, 2).mean(0)
    spacing = max(1, spans.max() / _STRAIGHTENED_SIDE)
    inner = np.maximum(spans / spacing, 3)
    margin = np.ceil(_CORNER_MARGIN * inner)
    outwards = fit_transform(_UNIT_SQUARE * inner + margin, corners)
    points = rectangle(np.zeros(2, int), (inner + 2 * margin).astype(int) - 1) + 0.5
    copy = Pyramid(picture.rgb_at(project(outwards, points), spacing).round().astype(np.uint8))
    for found in _boards(copy, hints):
        covered = np.ptp(project(found.lattice.matrix, _outline(found.lattice)), axis=0)
        if not hints.size or (covered > _LEAST_SPAN * inner).all():
            lattice = replace(found.lattice, matrix=outwards @ found.lattice.matrix)
            return [replace(found, lattice=lattice)]
    options = (Candidate.of(picture, lattice) for lattice in _even_lattices(corners, hints))
    return sorted(options, key=_handicapped_fit, reverse=True)


def _handicapped_fit(found: Candidate) -> float:
    return found.fit - _HEXAGON_HANDICAP if found.lattice.hexagonal else found.fit


def _even_lattices(corners: Array, hints: PictureHints) -> Iterator[Lattice]:
    """The corners filled evenly, in each way that the size allows."""
    if not hints.size:
        return
    for arrangement in [hints.arrangement] if hints.arrangement else Arrangement:
        for sites in dict.fromkeys(tuple(even_sites(arrangement, hints.size, n)) for n in (0, 1)):
            lattice = Lattice(np.eye(3), arrangement, np.array(sites))
            yield replace(lattice, matrix=fit_transform(_outline(lattice), corners))


def _outline(lattice: Lattice) -> Array:
    """The corners round a lattice's sites before its transform, in the order of `Corners`."""
    flat = lattice.flat(lattice.sites)
    square = _UNIT_SQUARE[:, ::-1] if lattice.turned else _UNIT_SQUARE
    return np.asarray(flat.min(0) - 0.5 + square * (np.ptp(flat, axis=0) + 1))


def _reading(picture: Pyramid, found: Candidate, states: int | None) -> PictureReading:
    """A candidate as plain values, with its groups numbered as states."""
    lattice = found.lattice
    groups = found.groups
    lamps = lattice.sites[found.is_lamp]
    typical = (rgb_patches(picture, lattice, lamps[own], LOOK_SIDE) for own in groups.typical())
    looks = np.array([np.median(patches, axis=0) for patches in typical])
    ground = outside_colour(picture, lattice)
    numbers, count, appearance = state_numbers(looks @ FROM_RGB, ground, states)
    count = states or count
    look_of = dict(zip(numbers, looks.round().astype(np.uint8), strict=True))
    nearness = groups.doubts() + np.where(found.covered, ADDED_DOUBT, 0)
    doubtful = [lamp for lamp in np.argsort(-nearness).tolist() if nearness[lamp] > _DOUBTFUL]
    return PictureReading(
        Board(_rules(lattice, found.is_lamp, count), tuple(numbers[k] for k in groups.labels)),
        lattice.arrangement,
        replace(appearance, columns=lattice.turned),
        corners=tuple((x, y) for x, y in project(lattice.matrix, _outline(lattice)).tolist()),
        centres=tuple((x, y) for x, y in lattice.centres(lamps).tolist()),
        pitch=float(lattice.pitches.min()),
        doubts=tuple(doubtful),
        looks=tuple(look_of[k].tobytes() if k in look_of else b"" for k in range(count)),
    )


def _rules(lattice: Lattice, is_lamp: Array, states: int) -> Rules:
    """The classic rules on a lattice's sites."""
    holes = tuple(np.flatnonzero(~is_lamp).tolist())
    rows, firsts, lengths = np.unique(lattice.sites[:, 1], return_index=True, return_counts=True)
    if not lattice.hexagonal:
        return Rules(len(rows), int(lengths[0]), states=states, holes=holes)
    indents = 2 * lattice.sites[firsts, 0] + rows
    spans = zip(indents.tolist(), lengths.tolist(), strict=True)
    return Rules.hex_rows(spans, states=states, holes=holes)
