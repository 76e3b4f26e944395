"""Saying who gets what in a kit for mixed ages: on the leaflet, and to whoever prints it."""

from collections.abc import Sequence

from fotogen.core.messages import say
from fotogen.drawing.kit import AnyContext
from fotogen.drawing.leaflet import Section, sentences


def who(player: int, context: AnyContext) -> str:
    age = f"{context.options.ages[player]:g}"
    return context.name_of(player) or context.words("family.age", age=age)


def who_plays_what(gets: Sequence[str], context: AnyContext) -> list[Section]:
    """A row of the leaflet, unless nobody's age is known."""
    lines = (f"{who(player, context)}: {each}." for player, each in enumerate(gets))
    return [Section(context.words("family.heading"), sentences(*lines))] if gets else []


def note_shares(gets: Sequence[str], shares: Sequence[float], model: str, context: AnyContext) -> None:
    options = context.options
    for player, (age, speed) in enumerate(zip(options.ages, options.assumed_speeds, strict=True)):
        name = context.name_of(player)
        context.notes.append(
            (name and name + ", ")
            + say(
                "Age {age:g} (speed {speed:g}): {gets}; wins {share:.0%} of the games.",
                age=age,
                speed=speed,
                gets=gets[player],
                share=shares[player],
            )
        )
    guess = say(" The speeds are our guess from the ages; --speeds sets your own.") * (not options.speeds)
    context.notes.append(
        say("These shares are a model, not measured on children: {model}.", model=model) + guess
    )


def note_unmodelled(context: AnyContext) -> None:
    context.notes.append(say("The design is not playable, so --ages changes nothing."))
