"""The sea's plants, for the leaflet's banner."""

from fotogen.themes.sea.plants import bubbles, coral, grass, kelp, pebbles, sand, sea_bed, shell

__all__ = ["bubbles", "coral", "grass", "kelp", "pebbles", "sand", "sea_bed", "shell"]
