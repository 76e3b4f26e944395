"""The checker's results, for a terminal and for scripts."""

from collections import Counter
from collections.abc import Iterator

from fotogen.core.findings import Line, Report, heading, table
from fotogen.core.messages import joined, say
from fotogen.core.words import counted, listed
from fotogen.games.safari import check
from fotogen.games.safari.schema import SafariDesign


def report(design: SafariDesign) -> Report:
    piles = {length: len(design.pile(length)) for length in design.lengths}
    way = say("in either direction") if design.direction == "either" else say("clockwise")
    stages = zip(design.lengths, design.advance, strict=True)
    steps = listed(say("{needed} of {length}", needed=needed, length=length) for length, needed in stages)
    animals = (say("{copies} {species}", copies=n, species=name) for name, n in design.animals.items())
    play = {"ring": design.ring, "way": way, "players": design.players, "steps": steps}
    rules = say("A ring of {ring}, read {way}; {players} players; photos to take: {steps} animals.", **play)
    rules += say(" The last round is played to its end.") * design.finish_round
    sizes = [{"length": n, "photos": cards} for n, cards in piles.items()]
    return Report(
        design.game,
        check.findings(design),
        assumed=[say("Animals: {animals}.", animals=joined(", ", animals)), rules],
        guarantees=[
            say(
                "{animals} animal cards and piles of {piles} photos last for {players} players.",
                animals=sum(design.animals.values()),
                piles=listed(piles.values()),
                players=design.players,
            ),
            say("In each pile, every species stands in every position equally often (to within one)."),
            say(
                "Every ordered pair of neighbours is equally common (to within one), in each pile and in the "
                "deck."
            ),
            say("No photo repeats a species, and none equals or mirrors another."),
        ],
        measurements={"animals": design.animals, "piles": sizes},
        open_cells=check.open_spots(design),
        details=lambda: _details(design),
    )


def _details(design: SafariDesign) -> Iterator[Line]:
    for length in design.lengths:
        photos = list(design.pile(length).values())
        counts = [Counter(photo[position] for photo in photos) for position in range(length)]
        rows = [["position", *(str(position + 1) for position in range(length))]]
        rows += [[species, *(str(count[species]) for count in counts)] for species in design.animals]
        yield from heading(check.pile_name(length), counted(len(photos), "photo"))
        yield from table(rows)
