"""One game by the full rules, and the bot that plays it."""

import random
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from fotogen.games.safari.distance import Swap, distances
from fotogen.games.safari.options import NOISE
from fotogen.games.safari.schema import SafariDesign

Action = Swap | Literal["next animal", "new photo"]
_ROUNDS_UNTIL_STALLED = 400


@dataclass
class Player:
    # An index into the design's photos.
    photo: int
    pile: int = 0
    taken_from_pile: int = 0
    taken: int = 0
    just_redrew: bool = False


@dataclass
class CardTally:
    """By photo index, over any number of games."""

    turns_held: Counter[int] = field(default_factory=Counter)
    taken: Counter[int] = field(default_factory=Counter)


class Match:
    """Species are single letters here, so that a row of animals is a string."""

    def __init__(self, design: SafariDesign, players: int, chance: random.Random, tally: CardTally) -> None:
        letters = {species: chr(ord("A") + index) for index, species in enumerate(design.animals)}
        self.design, self._tally = design, tally
        self.photos = ["".join(letters[species] for species in photo) for photo in design.photos]
        animals = [letters[species] for species, copies in design.animals.items() for _ in range(copies)]
        chance.shuffle(animals)
        # The ring, and then the deck's face-up card.
        self.cards, self.deck = animals[: design.ring + 1], deque(animals[design.ring + 1 :])
        piles = [[number - 1 for number in design.pile(length)] for length in design.lengths]
        self.piles = [deque(chance.sample(pile, len(pile))) for pile in piles]
        self.players = [Player(self.piles[0].popleft()) for _ in range(players)]

    def shows(self, photo: str) -> bool:
        ring = "".join(self.cards[:-1])
        around = ring + ring[: len(photo) - 1]
        return photo in around or (self.design.direction == "either" and photo[::-1] in around)

    def turns(self, bots: "Sequence[Bot]", head_starts: Sequence[int]) -> Iterator[tuple[int, int]]:
        """Plays, and yields the round and the seat after each turn. Head starts are the rounds before 0."""
        for number in range(-max(head_starts), _ROUNDS_UNTIL_STALLED):
            for seat, player in enumerate(self.players):
                if number >= -head_starts[seat] and player.pile < len(self.piles):
                    self.turn(player, bots[seat])
                yield number, seat

    def turn(self, player: Player, choose: "Callable[[Match, Player], Action]") -> bool:
        """Whether the player has won."""
        self._tally.turns_held[player.photo] += 1
        if self._take_photo(player):
            return True
        self.act(player, choose(self, player))
        return self._take_photo(player)

    def play_on(self, player: Player) -> None:
        """One who has finished goes on with the last pile, which is made whole again."""
        self.piles[-1].extend(number - 1 for number in self.design.pile(self.design.lengths[-1]))
        player.pile, player.photo = len(self.piles) - 1, self.piles[-1].popleft()

    def act(self, player: Player, action: Action) -> None:
        player.just_redrew = action == "new photo"
        if action == "new photo":
            self.piles[player.pile].append(player.photo)
            player.photo = self.piles[player.pile].popleft()
        elif action == "next animal":
            self.deck.append(self.cards.pop())
            self.cards.append(self.deck.popleft())
        else:
            first, second = action
            self.cards[first], self.cards[second] = self.cards[second], self.cards[first]

    def _take_photo(self, player: Player) -> bool:
        """At most one photo; whether it wins the game."""
        if not self.shows(self.photos[player.photo]):
            return False
        self._tally.taken[player.photo] += 1
        player.taken += 1
        player.taken_from_pile += 1
        if player.taken_from_pile == self.design.advance[player.pile]:
            player.pile, player.taken_from_pile = player.pile + 1, 0
        if player.pile == len(self.piles):
            return True
        player.photo = self.piles[player.pile].popleft()
        return False


class Bot:
    """Works towards its own photo, takes no notice of the others, and sometimes moves at random."""

    def __init__(self, design: SafariDesign, chance: random.Random, speed: float = 1) -> None:
        """A slower player moves at random more often."""
        self._chance, self._ring, self._noise = chance, design.ring, 1 - (1 - NOISE) * speed
        self._distances = {n: distances(design.ring, n, design.direction == "either") for n in design.lengths}

    def __call__(self, match: Match, player: Player) -> Action:
        photo = match.photos[player.photo]
        if self._chance.random() < self._noise:
            return self._at_random(player)
        if swaps := self._distances[len(photo)].best_swaps(match.cards, photo):
            return self._chance.choice(swaps)
        ring = match.cards[:-1]
        lacking = Counter(photo) - Counter(ring)
        if match.cards[-1] in lacking:
            spare = [place for place, card in enumerate(ring) if ring.count(card) > photo.count(card)]
            return self._chance.choice(spare), self._ring
        # With nothing lacking the photo stands already, and turning the deck leaves it alone.
        return "new photo" if lacking.total() > 1 and not player.just_redrew else "next animal"

    def _at_random(self, player: Player) -> Action:
        place = self._chance.randrange(self._ring)
        actions: list[Action] = [(place, (place + 1) % self._ring), (place, self._ring), "next animal"]
        return self._chance.choice(actions if player.just_redrew else [*actions, "new photo"])
