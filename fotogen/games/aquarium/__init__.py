"""Aquarium: roll two colour dice and race to frame just those fish with a camera."""
