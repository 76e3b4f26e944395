"""Limits far above real use. Input beyond them is refused before any model is built."""

ZONES = 10
DEPTHS = 11
SHEETS = 400
