"""The aquarium kit: its art, its pieces and its pages."""
