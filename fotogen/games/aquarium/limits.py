"""Limits far above real use. Input beyond them is refused before any model is built."""

GRID_SIDE = 20
CAMERAS = 4
CAMERA_SIDE = 4
BOARDS = 2_000
