"""The safari in an editor: how often each species stands in each position, and beside each other."""

from collections.abc import Mapping, Sequence
from itertools import pairwise, permutations
from typing import TYPE_CHECKING, Any

from fotogen.core.documents import OPEN
from fotogen.core.findings import Report
from fotogen.core.messages import joined, say
from fotogen.core.words import cell_name
from fotogen.games.editing import Art, Brush, Editor, ItemView, Place, State, Tally, Template
from fotogen.games.safari.check import even_share, pile_name
from fotogen.games.safari.schema import SafariDesign, SafariLayout, Settings

if TYPE_CHECKING:
    from fotogen.drawing.kit import AnyContext


class SafariEditor(Editor[SafariLayout, SafariDesign]):
    noun = "photo"
    cover = "photos"

    def blank(self, layout: SafariLayout) -> dict[str, Any]:
        rules = layout.model_dump(include=set(Settings.model_fields))
        photos = [[OPEN] * length for length in layout.lengths]
        return {"game": layout.game, **rules, "animals": layout.animals(), "photos": photos}

    def sample(self, layout: SafariLayout) -> SafariDesign:
        photo = list(layout.species[-max(layout.lengths) :])
        return SafariDesign.model_validate(self.blank(layout) | {"photos": [photo]})

    def brushes(self, design: SafariDesign) -> list[Brush]:
        shown = dict.fromkeys([*design.animals, *(name for photo in design.photos for name in photo)])
        return [Brush(name, name) for name in shown if name != OPEN]

    def faces(self, design: SafariDesign) -> list[ItemView]:
        return [
            ItemView(f"photo {number}", str(len(photo)), pile_name(len(photo)))
            for number, photo in enumerate(design.photos, 1)
        ]

    def templates(self, design: SafariDesign) -> list[Template]:
        return [Template(pile_name(length), [OPEN] * length) for length in design.lengths]

    def tallies(self, design: SafariDesign, report: Report, item: int) -> dict[str, list[Tally]]:
        length = len(design.photos[item])
        pile = {number - 1: photo for number, photo in design.pile(length).items()}
        spots: dict[str, dict[tuple[str, ...], list[Place]]] = {
            say("position {position}", position=position + 1): {
                (name,): [Place(n, [cell_name(0, position)]) for n in pile if pile[n][position] == name]
                for name in design.animals
            }
            for position in range(length)
        }
        pairs = spots["neighbours"] = {pair: [] for pair in permutations(design.animals, 2)}
        for index, photo in pile.items():
            for at, pair in enumerate(pairwise(photo)):
                pairs.get(pair, []).append(Place(index, [cell_name(0, at), cell_name(0, at + 1)]))
        tallies = {}
        for where, places in spots.items():
            total = len(pile) * (length - 1 if places is pairs else 1)
            heading = say("{pile}, {where}", pile=pile_name(length), where=where)
            tallies[heading] = _evenly(heading, places, total, settled=not report.open_cells)
        return tallies

    def art(self, design: SafariDesign, context: "AnyContext") -> Art:
        from fotogen.games.safari.draw.editor import art

        return art(design, [brush.token for brush in self.brushes(design)], context)


def _evenly(
    heading: str, places: Mapping[tuple[str, ...], Sequence[Place]], total: int, settled: bool
) -> list[Tally]:
    fewest, most = even_share(total, max(1, len(places)))

    def state(count: int) -> State:
        return "open" if not settled else "good" if fewest <= count <= most else "warning"

    tallies = []
    for names, found in places.items():
        detail = say("{heading}: {items}", heading=heading, items=joined(say(" then "), names))
        tallies.append(Tally(detail, names, str(len(found)), state(len(found)), found))
    return tallies


EDITOR = SafariEditor()
