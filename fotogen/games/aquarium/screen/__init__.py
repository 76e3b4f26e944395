"""The aquarium in a browser."""
