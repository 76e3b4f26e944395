"""Boards from pictures: `grid` finds them, `creatures` and `colours` tell their cells, `scan` joins it up."""
