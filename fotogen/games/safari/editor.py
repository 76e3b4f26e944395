"""The safari in an editor: how often each species stands in each position, and beside each other."""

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
        photos = enumerate(design.photos, 1)
        return [ItemView(f"photo {n}", str(len(photo)), pile_name(len(photo))) for n, photo in photos]

    def templates(self, design: SafariDesign) -> list[Template]:
        return [Template(pile_name(length), [OPEN] * length) for length in design.lengths]

    def tallies(self, design: SafariDesign, report: Report, item: int) -> dict[str, list[Tally]]:
        length = len(design.photos[item])
        pile = {number - 1: photo for number, photo in design.pile(length).items()}
        spots: dict[str, dict[tuple[str, ...], list[Place]]] = {}
        for at in range(length):
            spots[say("position {position}", position=at + 1)] = {
                (name,): [Place(n, [cell_name(0, at)]) for n in pile if pile[n][at] == name]
                for name in design.animals
            }
        pairs = spots["neighbours"] = {pair: [] for pair in permutations(design.animals, 2)}
        for index, photo in pile.items():
            for at, pair in enumerate(pairwise(photo)):
                pairs.get(pair, []).append(Place(index, [cell_name(0, at), cell_name(0, at + 1)]))
        tallies: dict[str, list[Tally]] = {}
        for where, places in spots.items():
            heading = say("{pile}, {where}", pile=pile_name(length), where=where)
            fewest, most = even_share(len(pile) * (length - 1 if places is pairs else 1), max(1, len(places)))
            tallies[heading] = []
            for names, found in places.items():
                detail = say("{heading}: {items}", heading=heading, items=joined(say(" then "), names))
                is_even = fewest <= len(found) <= most
                state: State = "open" if report.open_cells else "good" if is_even else "warning"
                tallies[heading].append(Tally(detail, names, str(len(found)), state, found))
        return tallies

    def art(self, design: SafariDesign, context: "AnyContext") -> Art:
        from fotogen.games.safari.draw.editor import art

        return art(design, [brush.token for brush in self.brushes(design)], context)


EDITOR = SafariEditor()
