from typing import Literal

from pydantic import Field

from fotogen.core.documents import Design, Layout
from fotogen.core.findings import Report, warning
from fotogen.core.option_models import OptionsTable
from fotogen.drawing.kit import Component, Cut, Piece, Role, Surface
from fotogen.games.base import Competing, Solving
from toy.options import ToyOptions


class ToyLayout(Layout):
    game: Literal["toy"] = "toy"
    print: OptionsTable[ToyOptions] = Field(default_factory=ToyOptions)


class ToyDesign(Design):
    game: Literal["toy"] = "toy"
    print: OptionsTable[ToyOptions] = Field(default_factory=ToyOptions)
    tickets: list[list[int]]


class Toy(Solving, Competing):
    name, content_key = "toy", "tickets"
    layout_type, design_type = ToyLayout, ToyDesign

    def check(self, design):
        uneven = len({sum(ticket) for ticket in design.tickets}) > 1
        return Report("toy", [warning("sum", "The sums differ.", group="tickets")] * uneven)

    def components(self, design, context):
        def piece(ticket):
            front = Surface(lambda: context.type.line(f"{ticket[0]} and {ticket[1]}", 5, 20, 8))
            return Piece("ticket", Role.CARD, context.options.ticket_width, 30, front)

        return [Component("tickets", list(map(piece, design.tickets)), Cut.MARKS)]

    def generate(self, layout, job):
        return self.stand_in(layout, job.count)

    def stand_in(self, layout, count):
        return ToyDesign(tickets=[[n, 100 - n] for n in range(count)])

    def layout_mismatches(self, design, layout):
        return iter(())


GAME = Toy()
