"""Fishing: roll for a depth, toss for a fish, and spend each lure once."""
