"""Limits far above real use. Input beyond them is refused before any model is built."""

GRID_SIDE = 20
COLOURS = 10
DICE = 3
FACES = 12
LEVELS = 4
# Beyond this, small parts are too narrow to cut out.
RACE = 10
TABLE_SEATS = 8
CAMERAS = 4
CAMERA_SIDE = 5
CAMERA_CELLS = 16
# Every subset of a window's fish is a candidate under the `colours` rule, so those windows stay small.
LOOSE_CAMERA_CELLS = 9
BOARDS = 2_000
