"""What each letter of a board looks like."""

from fotogen.drawing.outlines import rect
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Symbol, group, place
from fotogen.games.aquarium.draw import fish, scenery
from fotogen.games.aquarium.draw.badges import badge
from fotogen.games.aquarium.rules import COLOURS, ROCK, WATER, Roll, Rules


class Cast:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.undrawn = [letter for letter in rules.colours if rules.names[letter] != COLOURS.get(letter)]
        self._symbols = {letter: fish.symbol(letter) for letter in (*COLOURS, WATER)} | {
            letter: Symbol("creature", badge(number, rules.fills[letter]))
            for number, letter in enumerate(self.undrawn)
        }

    def figure(self, letter: str, x: float, y: float, size: float, *, leftward: bool = False) -> Node:
        """The creature, or for water the bubbles of a die's face, centred in a square of this size."""
        return place(self._symbols[letter], x, y, size / fish.SIZE, mirror=leftward)

    def roll(self, roll: Roll, x: float, y: float, size: float, step: float) -> Node:
        """A figure for each die, the first centred on (x, y)."""
        faces = roll.ljust(len(self.rules.dice), WATER)
        return group(*(self.figure(face, x + n * step, y, size) for n, face in enumerate(faces)))

    def die_face(self, letter: str, x: float, y: float, size: float) -> Node:
        outline = rect(x - size / 2, y - size / 2, size, size, size / 6)
        return group(Shape(outline, WHITE, INK, min(0.45, size / 30)), self.figure(letter, x, y, size * 0.84))

    def school(self, cells: str, columns: int, cell: float) -> Node:
        """A board's creatures and rocks. Which way each swims is settled by its place, and means nothing."""
        nodes: list[Node] = []
        for index, letter in enumerate(cells):
            row, column = divmod(index, columns)
            x, y, leftward = (column + 0.5) * cell, (row + 0.5) * cell, (index * 7 + row * row) % 5 < 2
            if letter == ROCK:
                nodes.append(place(scenery.rock((row + 2 * column) % 3), x, y, cell / 100, mirror=leftward))
            elif letter != WATER:
                nodes.append(self.figure(letter, x, y, cell * 0.9, leftward=leftward))
        return group(*nodes)
