"""The rules in pictures, for the leaflet, the easy board and the worksheet."""

from collections.abc import Sequence
from itertools import product

from fotogen.drawing.leaflet import Illustration, arrow, verdict_badge
from fotogen.drawing.outlines import path, rect, star
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Tone, group, place
from fotogen.games.aquarium.draw import Context, parts
from fotogen.games.aquarium.draw.camera import FRAME, PLAYER_COLOURS, camera_frame
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.levels import Side
from fotogen.games.aquarium.rules import SMALL_IN_A_LARGE, WATER, Camera, Rules, Window, panes
from fotogen.themes.sea.fish import eye

_CELL = 24
SCORE_FISH_HEIGHT = 30
_HEAD, _TAIL = 23, 25


def dice_row(faces: Sequence[str], size: float, cast: Cast) -> Node:
    """Centred on the origin."""
    return group(
        *(
            cast.on_die(n).die_face(face, (n - (len(faces) - 1) / 2) * size * 1.12, 0, size)
            for n, face in enumerate(faces)
        )
    )


def spoilt(right: Sequence[str], rules: Rules) -> list[str]:
    """What a window shows, but with one fish too many; or, if it is full, with a wrong one."""
    changed = (
        [*right[:n], other, *right[n + 1 :]]
        for n in sorted(range(len(right)), key=lambda n: right[n] != WATER)
        for other in sorted(rules.colours, key=right.count)
    )
    return next(
        (each for each in changed if rules.shown_by(each) != rules.shown_by(right)), [WATER] * len(right)
    )


def in_window(seen: Sequence[str], window: Window) -> str:
    """The cells of the rectangle around the window."""
    letter_at = dict(zip(panes(window), seen, strict=True))
    return "".join(letter_at.get(spot, WATER) for spot in product(range(len(window)), range(len(window[0]))))


class Example:
    """One roll, and the photo that shows it."""

    def __init__(self, cast: Cast, cameras: Sequence[Camera]) -> None:
        rules, self._cast = cast.rules, cast
        camera = min(cameras, key=lambda camera: (camera.area <= len(rules.dice), camera.area))
        self._thrown = max(
            product(*rules.dice), key=lambda faces: len(set(faces) - {WATER}) % len(rules.colours)
        )
        gap = WATER * (camera.area - len(self._thrown))
        self._right = [*self._thrown[:1], *gap, *self._thrown[1:]][: camera.area]
        self._window = camera.windows[0]
        self._size = len(self._window[0]) * _CELL + 2 * FRAME, len(self._window) * _CELL + 2 * FRAME

    def roll(self) -> Illustration:
        dice, middle = [], (len(self._thrown) - 1) / 2
        for n, face in enumerate(self._thrown):
            die = self._cast.on_die(n).die_face(face, 0, 0, 17)
            dice.append(place(die, (n - middle) * 21, 5 * (n % 2) - 2.5, turn=20 * (n % 2) - 8))
        return Illustration(group(*dice), 21 * len(self._thrown) + 2, 26)

    def search(self) -> Illustration:
        x, y = (side / 2 + 5 for side in self._size)
        arrows = [arrow((way * x, 0), (way * (x + 15), 0), width=2.2) for way in (-1, 1)]
        arrows += [arrow((0, way * (y - 2)), (0, way * (y + 8)), width=2.2) for way in (-1, 1)]
        return Illustration(group(self._photo(self._right, 2), *arrows), 2 * x + 34, 2 * y + 19)

    def check(self) -> Illustration:
        width, height = self._size

        def judged(seen: Sequence[str], is_right: bool, x: float) -> Node:
            badge = place(verdict_badge(is_right, 10), width / 2 - 3, height / 2 - 8)
            return place(group(self._photo(seen, 2 if is_right else 1), badge), x - 3, 0)

        right = judged(self._right, True, -width / 2 - 6)
        wrong = judged(spoilt(self._right, self._cast.rules), False, width / 2 + 6)
        return Illustration(group(right, wrong), 2 * width + 22, height + 5)

    def _photo(self, seen: Sequence[str], player: int) -> Node:
        columns, rows = len(self._window[0]), len(self._window)
        scene = group(
            self._cast.in_water(in_window(seen, self._window), columns, _CELL),
            camera_frame(self._window, _CELL, PLAYER_COLOURS[player]),
        )
        return place(scene, -columns * _CELL / 2, -rows * _CELL / 2)


def set_up(side: Side, camera: Camera, cast: Cast, is_easy: bool) -> Illustration:
    """A player's place: the board with a camera on it, and the fish that will grow."""
    board, window = side.board, camera.windows[0]
    width, height = board.columns * _CELL, board.rows * _CELL
    # The camera lies one cell in from the corner, where there is room for that.
    right, down = _CELL * (board.columns > len(window[0])), _CELL * (board.rows > len(window))
    tank = group(
        cast.in_water(board.cells, board.columns, _CELL),
        Shape(rect(0, 0, width, height), stroke=side.look.frame, width=3),
        place(camera_frame(window, _CELL, PLAYER_COLOURS[0]), right, down),
    )
    # On a very small board the camera would reach into the text.
    tank = group(tank, clip=rect(-2, -2, width + 4, height + 4))
    scale = min(36 / width, 23 / height)
    fish = place(score_fish(66, 4), -33, -15) if is_easy else place(_fish_of(""), -33, -18, 1)
    return Illustration(
        group(place(tank, -25, -height * scale / 2, scale), place(fish, -14 + width * scale, 0, 0.26)), 52, 25
    )


def _fish_of(body: str, player: int = 0) -> Node:
    """`body` has an L for each large part and an s for each small one. It is 36 high."""
    sizes, x = parts.PartSizes(36), 36.0
    nodes = [parts.head_art(player)]
    for n, part in enumerate(body):
        nodes.append(place(parts.part_art(part == "L", 2 + n % 3 if part == "L" else 1), x, 0))
        x += sizes.large if part == "L" else sizes.small
    return group(*nodes, place(parts.tail_art(player), x, 0))


def growing(is_easy: bool, context: Context) -> Illustration:
    """What the first player adds, above what the others do."""
    rows = []
    for row, (body, stripes) in enumerate((("L", SMALL_IN_A_LARGE), ("s", 1))):
        fish = place(score_fish(90, 8, stripes), 0, 3) if is_easy else _fish_of(body, row)
        medal = group(
            Shape(star(0, 1, 14, depth=0.58), "#ffd83d", INK, 0.9),
            context.type.line("1", 0, 5.4, 13, weight="black", anchor="middle"),
        )
        rank = (
            context.type.line("2, 3 …", 0, 4, 12, weight="black", colour=GREY, anchor="middle")
            if row
            else medal
        )
        rows.append(place(group(place(rank, -22, 18), fish), -32, 40 * row - 38))
    return Illustration(group(*rows), 146, 78)


def winning(is_easy: bool, goal: int) -> Illustration:
    fish: list[Node]
    if is_easy:
        fish = [place(score_fish(126, goal, stripes), 10, 0, 1.2) for stripes in (goal, goal // 2 + 1)]
    else:
        fish = [_fish_of("LsLs"), _fish_of("sLs", 1)]
    rows = (place(each, -96, 40 * row - 38) for row, each in enumerate(fish))
    return Illustration(group(*rows, place(verdict_badge(True, 10), 88, -20)), 200, 78)


def score_fish(length: float, stripes: int, coloured: int = 0) -> Node:
    """An outline to colour in, stripe by stripe from the head. It is SCORE_FISH_HEIGHT high."""
    end, step, middle = length - _TAIL, (length - _HEAD - _TAIL) / stripes, length * 0.36
    body = path(
        f"M1 17 C3 9 16 5 {middle} 5 C{end - 22} 5 {end - 10} 11 {end + 6} 12.6 V19.4 "
        f"C{end - 10} 21 {end - 22} 27 {middle} 27 C16 27 4 24 1 17Z"
    )
    fins = (
        f"M{end + 4} 13 Q{end + 12} 3 {length - 0.5} 2 Q{length - 3} 10 {length - 9} 16 "
        f"Q{length - 3} 22 {length - 0.5} 29.5 Q{end + 12} 29 {end + 4} 19Z "
        f"M{middle - 10} 7 Q{middle - 2} -0.6 {middle + 16} 0.4 Q{middle + 15} 4 {middle + 24} 8Z "
        f"M{middle + 8} 25 Q{middle + 14} 30.4 {middle + 24} 29.6 Q{middle + 21} 26 {middle + 23} 23Z"
    )
    rays = (
        f"M{end + 10} 14 L{length - 6} 6 M{end + 10} 18 L{length - 6} 26 M{middle + 2} 5 l5 -3 m2 3.2 l4 -3"
    )

    def border(n: int) -> str:
        """From above the back to below the belly."""
        return f"M{_HEAD + n * step - 2} 0 q8 16 0 32"

    def stripe(n: int) -> Shape:
        outline = path(f"{border(n)} h{step} q8 -16 0 -32Z")
        if n < coloured:
            # The white lines let coloured stripes be counted in black and white too.
            return Shape(outline, "#f2802e", WHITE, 0.7, tone=Tone.MARKING)
        return Shape(outline, WHITE, INK, 0.4)

    return group(
        Shape(path(fins), "#ffe9a8", INK, 0.5),
        Shape(path(rays), stroke=INK, width=0.3),
        Shape(body, "#ffe9a8"),
        group(*map(stripe, range(stripes)), clip=body),
        Shape(body, stroke=INK, width=0.6),
        place(eye(0, 0, 3.3, 0.45), 13, 13, mirror=True),
        Shape(path("M5 19 Q10 23.4 15.6 19.6"), stroke=INK, width=0.5),
    )
