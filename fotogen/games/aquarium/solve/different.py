"""Groups of different boards that are alike in their chances.

An *option* is a board with a mirroring. Its *profile* is its chance in a round, for each camera and habit,
against opponents drawn at random. Options with like profiles make an even table, whatever their colours turn
out to be. So each board in turn starts a group, and every other seat takes the option that is most like the
rest, and that the rules allow beside them. The colours are chosen afterwards, by `seating.settle`.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

import numpy as np

from fotogen.core.seeds import Seed
from fotogen.games.aquarium import race
from fotogen.games.aquarium.race import Floats
from fotogen.games.aquarium.solve import seating
from fotogen.games.aquarium.solve.candidates import Candidate
from fotogen.games.aquarium.solve.seating import BREACH, Group, Grouping, Offer, Others, Proposal, unevenness
from fotogen.games.aquarium.solve.variants import Variants

# Random tables against which a profile is estimated.
_OPPONENTS = 16


class DifferentBoards(Grouping):
    def proposals(self, offer: Offer, seed: Seed) -> Iterator[Proposal]:
        boards, symmetries = offer.boards, self.symmetries(())
        wanted = self.problem.boards_wanted(offer.level, offer.seats)
        options = [
            (n, mirroring)
            for n, board in enumerate(boards)
            for mirroring in range(len(symmetries.moves) if board.sketch_seat is None else 1)
        ]
        board_of, between = np.array([n for n, _ in options]), self._breaches_between(boards)
        strengths = [boards[n].strengths[:, symmetries.habits[mirroring]] for n, mirroring in options]
        profiles = self._profiles(np.array(strengths, np.float32), len(wanted), seed)
        squares = (profiles[:, None] - profiles) ** 2
        apart = (squares * squares).mean(axis=2) ** 0.25
        # The same board twice is the last resort, even where the rules allow it.
        pair_costs = apart + (BREACH * between + np.eye(len(boards)))[board_of][:, board_of]
        seat_costs = [
            np.where([boards[n].sketch_seat == seat for n in board_of], offer.costs[board_of], np.inf)
            for seat in wanted
        ]
        starts = (
            {wanted.index(boards[n].sketch_seat): option}
            for option, (n, mirroring) in enumerate(options)
            if not mirroring
        )
        grown = (_grown(start, seat_costs, pair_costs) for start in starts)
        for members in {frozenset(board_of[each].tolist()): each for each in grown}.values():
            own = board_of[members]
            together = between[own][:, own][np.triu_indices(len(own), 1)].sum()
            spread = unevenness((profiles[members] - profiles[members].mean(axis=0)).T + 1 / len(own))
            cost = offer.costs[own].sum() + BREACH * together + (len(own) - len(set(own))) + spread
            group = [symmetries.applied(boards[options[n][0]], options[n][1], 0) for n in members]
            yield Proposal(float(cost), float(offer.breaches[own].sum() + together), group)

    def _breaches_between(self, boards: Sequence[Candidate]) -> Floats:
        """Nothing can be done about two fixed boards, nor in an expansion about even one."""
        between = np.zeros((len(boards), len(boards)))
        for (a, first), (b, second) in combinations_with_replacement(enumerate(boards), 2):
            if first.is_fixed + second.is_fixed < (1 if self.problem.is_expansion else 2):
                between[a, b] = between[b, a] = self.between(first, second)
        return between

    def _profiles(self, strengths: Floats, seats: int, seed: Seed) -> Floats:
        drawn = np.random.default_rng(seed.number()).integers(len(strengths), size=(_OPPONENTS, seats - 1))
        odds = sum(strengths / (strengths + field) for field in strengths[drawn].sum(axis=1))
        return (odds @ race.roll_chances(self.problem.rules)).reshape(len(strengths), -1) / _OPPONENTS

    def seated(self, offer: Offer, group: Group, others: Others) -> tuple[Group, float]:
        free = [place for place, board in enumerate(group) if board.sketch_seat is None]

        def settled(start: Group, beside: Others) -> Group:
            variants = {n: Variants(self.symmetries(start[n].interchangeable), start[n]) for n in free}
            choices = {n: (each, np.zeros(each.count)) for n, each in variants.items()}
            return seating.settle(self.problem, start, choices, beside)

        if others and len(free) == len(group) and len({board.interchangeable for board in group}) == 1:
            group = seating.clear_of(self.symmetries(group[0].interchangeable), settled(group, []), others)
            if not seating.peeking(self.problem, group, others):
                return group, 0
        return settled(group, others), 0


def _grown(group: dict[int, int], seat_costs: Sequence[Floats], pair_costs: Floats) -> list[int]:
    """An option for each seat. It goes round twice: the second time, each is chosen beside all the rest."""
    for place in [n for n in range(len(seat_costs)) if n not in group] * 2:
        rest = [option for other, option in group.items() if other != place]
        group[place] = int((seat_costs[place] + pair_costs[rest].sum(axis=0)).argmin())
    return [group[place] for place in sorted(group)]
