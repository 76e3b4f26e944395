from typing import Annotated

from annotated_types import Interval

from fotogen.core.options import Flag
from fotogen.core.print_options import PrintOptions


class ToyOptions(PrintOptions):
    SUBJECT = "toy"

    ticket_width: Annotated[float, Interval(ge=30, le=150), Flag("The width of a ticket.", "MM")] = 60


PRINT = ToyOptions
EXAMPLES = ("generate toy --ticket-width 80",)
