"""Safari: line the animals up in a ring to match a photo card."""
