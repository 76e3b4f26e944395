"""Seeds: where all randomness comes from, and how a seed or a name appears in a file name."""

import hashlib
import random
import re
import secrets
import unicodedata
from dataclasses import dataclass

# No vowels, so no words; no 0, 1 or l, which are misread on paper.
_ALPHABET = "23456789bcdfghjkmnpqrstvwxz"
_SLUG_LENGTH = 40


@dataclass(frozen=True)
class Seed:
    """A node in a tree of seeds. Each task takes its own child, so the order of work cannot matter."""

    path: tuple[str | int, ...]

    def child(self, *names: str | int) -> "Seed":
        return Seed((*self.path, *names))

    def number(self) -> int:
        return int.from_bytes(hashlib.sha256(ascii(self.path).encode()).digest()[:16])

    def random(self) -> random.Random:
        return random.Random(self.number())


def pick_seed() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(5))


def slug(text: str) -> str:
    """Lower-case ASCII, plus a short hash if that changed the text, so that two texts never share a name."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    plain = re.sub(r"[^a-z0-9]+", "-", letters.lower())[:_SLUG_LENGTH].strip("-")
    if plain == text:
        return plain
    return f"{plain}-{hashlib.sha256(text.encode()).hexdigest()[:6]}".lstrip("-")
