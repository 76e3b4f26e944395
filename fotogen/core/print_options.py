"""How to print: the `[print]` table of a layout, which is also the print flags of the command line."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from annotated_types import Interval, Len

from fotogen.core import limits
from fotogen.core.messages import say
from fotogen.core.options import Flag, Options, Scope, numbers
from fotogen.core.roster import guessed_speed
from fotogen.core.words import listed, printable, quoted

MM_PER_INCH = 25.4
EVERYTHING = "all"
MOST_PLAYERS = 400
MOST_WEEKS = 52
# Of every game's ladder of worksheets.
STEPS = 18

Size = tuple[float, float]
Ink = Literal["colour", "low", "bw"]
Duplex = Literal["long-edge", "short-edge"]
Backs = Literal["long-edge", "short-edge", "manual", "fold", "none"]
Kit = Literal["full", "easy", "worksheet"]
Language = Literal["en", "de", "fr", "es", "ru"]

LANGUAGES = {"en": "English", "de": "Deutsch", "fr": "Français", "es": "Español", "ru": "Русский"}

# Smallest first. A shop that sells one family seldom has the other.
PAPER_FAMILIES: tuple[Mapping[str, Size], ...] = (
    {"a5": (148, 210), "a4": (210, 297), "a3": (297, 420)},
    {"letter": (215.9, 279.4), "legal": (215.9, 355.6), "tabloid": (279.4, 431.8)},
)
PAPERS = {name: size for family in PAPER_FAMILIES for name, size in family.items()}
CARDS: Mapping[str, Size] = {
    "standard": (60, 84),
    "poker": (63.5, 88.9),
    "trading": (63, 88),
    "bridge": (57.2, 88.9),
    "mini": (44.5, 63.5),
}

_SIZE = re.compile(r"(\d{1,4}(?:\.\d+)?) *[x×] *(\d{1,4}(?:\.\d+)?) *(mm|in)?")


def _size(text: str, named: Mapping[str, Size]) -> Size:
    """A named or typed size, short side first."""
    if text.lower() in named:
        return named[text.lower()]
    if not (match := _SIZE.fullmatch(text.lower().strip())):
        raise ValueError(
            say(
                "{text} is not a size; expected {named}",
                text=quoted(text),
                named=listed([*named, say("WIDTHxHEIGHT in mm")], "or"),
            )
        )
    unit = MM_PER_INCH if match[3] == "in" else 1
    short, long = sorted((float(match[1]) * unit, float(match[2]) * unit))
    return short, long


def _checked_size(named: Mapping[str, Size], least: float, most: float, text: str) -> str:
    short, long = _size(text, named)
    if short < least or long > most:
        raise ValueError(
            say(
                "{text}: each side must be {least:g} to {most:g} mm; for inches, add 'in'",
                text=quoted(text),
                least=least,
                most=most,
            )
        )
    return text.lower()


def _offset(words: list[str]) -> list[float]:
    try:
        right, down = map(float, words)
    except ValueError:
        raise ValueError(
            say("expected two numbers in mm, such as 1.5,-0.5, found {text}", text=quoted(",".join(words)))
        ) from None
    return [right, down]


def _extras(words: list[str]) -> dict[str, int]:
    extras = {}
    for word in words:
        name, equals, number = word.partition("=")
        try:
            extras[name.strip()] = int(number) if equals else 1
        except ValueError:
            raise ValueError(
                say("expected NAME=NUMBER, such as leaflet=1, found {word}", word=quoted(word))
            ) from None
    return extras


def _weeks_in(text: str) -> list[int]:
    spans = [
        re.fullmatch(r" *([0-9]{1,3})(?: *(?:[-–]|\.\.) *([0-9]{1,3}))? *", part) for part in text.split(",")
    ]
    ends = [(int(span[1]), int(span[2] or span[1])) if span else (0, 0) for span in spans]
    if not all(1 <= first <= last <= MOST_WEEKS for first, last in ends):
        raise ValueError(
            say(
                "expected weeks from 1 to {most}, such as 7, 5-8 or 2,4; found {text}",
                most=MOST_WEEKS,
                text=quoted(text),
            )
        )
    return sorted({week for first, last in ends for week in range(first, last + 1)})


def _checked_weeks(given: int | str) -> int | str:
    first, *more = _weeks_in(str(given))
    return str(given).replace(" ", "") if more else first


_Name = Annotated[str, Len(1, limits.NAME_LENGTH)]
# Ways to say who plays. A new one replaces those that were inherited.
WHO = ("names", "class_list", "players")
# What is said of one class list, and so neither outlasts it nor is stored in a design.
OF_ONE_LIST = ("name_columns", "encoding", "for_")
# A design that remembers one of these, or an option that is only for worksheets, has format version 3.
NEW_IN_FORMAT_3 = frozenset({"words", "ages", "speeds", "cover", "cast"})


class KitRules(NamedTuple):
    # The options that it sets, unless they are given.
    sets: Mapping[str, object]
    # The options that mean nothing to it.
    lacks: Sequence[str]


OF_BACKS = ("backs", "back_offset", "reverse_backs")
# Of pieces that are cut apart along a grid.
OF_GRIDS = ("gap", "marks")
OF_WORKSHEETS = ("weeks", "week", "top_step")


def worksheets(*lacks: str) -> KitRules:
    return KitRules({"backs": "none", "ink": "bw"}, (*OF_BACKS, *OF_GRIDS, "ages", "speeds", "cover", *lacks))


class PrintOptions(Options):
    """What every game takes. Lengths are in millimetres."""

    # `api.applying` decides from these two which options apply.
    KITS: ClassVar[Mapping[str, KitRules]] = {"full": KitRules({}, OF_WORKSHEETS)}
    # Options that say the same thing in different ways.
    RIVALS: ClassVar[Sequence[Sequence[str]]] = [WHO]
    # Of a larger class, some children get the same as a child at another table.
    MOST_DIFFERENT: ClassVar[int] = limits.GENERATED
    FOR_WORKSHEETS: ClassVar[tuple[str, ...]] = OF_WORKSHEETS

    kit: Annotated[
        Kit, Flag("The whole game; an easy one of plain paper; or a pencil puzzle for each child.")
    ] = "full"
    weeks: Annotated[
        int | None, Interval(ge=1, le=MOST_WEEKS), Flag("Worksheets for so many weeks, getting harder.", "N")
    ] = None
    week: Annotated[
        str | int | None,
        Flag(
            "Only these weeks' worksheets, such as 7 or 5-8.",
            "N-M",
            check=_checked_weeks,
            from_words=",".join,
        ),
    ] = None
    top_step: Annotated[
        int | None, Interval(ge=1, le=STEPS), Flag("The step of the worksheets that nobody climbs past.", "N")
    ] = None
    language: Annotated[Language, Flag("The language of everything printed.")] = "en"
    names: Annotated[
        str | None, Flag("A class list (text, CSV or a workbook).", "FILE", names_a_file=True)
    ] = None
    class_list: Annotated[
        Annotated[str, Len(1, limits.FILE_BYTES)] | None,
        Flag("The names themselves, such as 'Mia, Ben, Ada'.", "TEXT"),
    ] = None
    name_columns: Annotated[
        _Name | None,
        Flag("The list's columns of names: B,C joins two, and B/E takes a child from each.", "B,C"),
    ] = None
    encoding: Annotated[
        _Name | None, Flag("Of a class list that is not Unicode, such as cp1250.", "NAME")
    ] = None
    for_: Annotated[
        list[_Name], Len(0, MOST_PLAYERS), Flag("Only these children's own pages.", "NAME", from_words=list)
    ] = []
    keep_names: Annotated[bool, Flag("Put the class's names into the design, or into an export.")] = False
    players: Annotated[
        int | None, Interval(ge=1, le=MOST_PLAYERS), Flag("Print for this many players.", "N")
    ] = None
    ages: Annotated[
        list[Annotated[float, Interval(ge=3, le=120)]],
        Len(0, 6),
        Flag(
            "Of a family's players, such as 4,7,38. The younger get an easier game.",
            "N,...",
            from_words=numbers,
        ),
    ] = []
    speeds: Annotated[
        list[Annotated[float, Interval(ge=0.05, le=1)]],
        Len(0, 6),
        Flag(
            "For each age, in place of our guess: 1 is a grown-up, 0.5 half as quick.",
            "X,...",
            from_words=numbers,
        ),
    ] = []
    table_size: Annotated[
        int | None, Interval(ge=2, le=6), Flag("Seat this many at a table (4), and nobody alone.", "N")
    ] = None
    paper: Annotated[
        str,
        Flag(
            f"{', '.join(PAPERS)}, or a size such as 240x330 or 11x17in.",
            "SIZE",
            Scope.PAPER,
            check=partial(_checked_size, PAPERS, 50, 2000),
        ),
    ] = "a4"
    margin: Annotated[
        float, Interval(ge=0, le=50), Flag("Keep this far from the paper's edge.", "MM", Scope.PAPER)
    ] = 6.35
    backs: Annotated[
        Backs,
        Flag("Two-sided with that flip, fed in again by hand, folded over, or no backs.", scope=Scope.PAPER),
    ] = "long-edge"
    reverse_backs: Annotated[
        bool, Flag("With --backs manual: the last back first, if the test sheet says so.", scope=Scope.PAPER)
    ] = False
    back_offset: Annotated[
        list[Annotated[float, Interval(ge=-10, le=10)]],
        Len(2, 2),
        Flag("Move backs right and down; see `fotogen calibrate`.", "X,Y", Scope.PAPER, from_words=_offset),
    ] = [0, 0]
    gap: Annotated[float, Interval(ge=0, le=30), Flag("Space between cards.", "MM", Scope.PAPER)] = 0
    bleed: Annotated[float, Interval(ge=0, le=10), Flag("Art beyond the cut line.", "MM")] = 0
    marks: Annotated[bool, Flag("Print cut marks.", scope=Scope.PAPER)] = True
    show_seed: Annotated[bool, Flag("Print the seed on the playing pieces.")] = True
    ink: Annotated[Ink, Flag("Full colour, low ink, or black and white.")] = "colour"
    cover: Annotated[bool, Flag("Add a cover that folds into a box for the pieces.")] = False
    only: Annotated[
        list[_Name], Len(0, 20), Flag(f"Only these components, or '{EVERYTHING}'.", "NAMES", from_words=list)
    ] = []
    extra: Annotated[
        dict[_Name, Annotated[int, Interval(ge=0, le=100)]],
        Len(0, 20),
        Flag("Further copies of a component, such as leaflet=1.", "NAME=N", Scope.PAPER, from_words=_extras),
    ] = {}
    copies: Annotated[
        int, Interval(ge=1, le=500), Flag("Print each playing piece N times.", "N", Scope.PAPER)
    ] = 1
    title: Annotated[_Name | None, Flag("Your own title for the game.", "TEXT", check=printable)] = None
    font: Annotated[str | None, Flag("A TrueType font for other scripts.", "FILE", names_a_file=True)] = None
    wording: Annotated[
        str | None, Flag("A translation; see `fotogen layouts wording`.", "FILE", names_a_file=True)
    ] = None

    @property
    def paper_size(self) -> Size:
        return _size(self.paper, PAPERS)

    @property
    def assumed_speeds(self) -> tuple[float, ...]:
        return tuple(self.speeds or map(guessed_speed, self.ages))

    @property
    def has_a_list(self) -> bool:
        return bool(self.names or self.class_list)

    @property
    def is_term(self) -> bool:
        return bool(self.weeks or self.week)

    @property
    def printed_weeks(self) -> list[int]:
        return _weeks_in(str(self.week)) if self.week else list(range(1, (self.weeks or 0) + 1))

    @property
    def needs_format_4(self) -> bool:
        has_ids = (self.class_list or "").partition("\n")[0].endswith(',"id"')
        return has_ids or isinstance(self.week, str) or "top_step" in self.given()

    def wants(self, component: str) -> bool:
        return not self.only or EVERYTHING in self.only or component in self.only

    def overridden_by(self, other: "PrintOptions") -> Self:
        """What was inherited gives way to a new choice that it does not go with."""
        kept, new = self.given(), other.given()
        if self.is_term:
            kept.setdefault("kit", "worksheet")
        if other.is_term:
            kept = {key: value for key, value in kept.items() if key != "week"} | {"kit": "worksheet"}
        if self.extra:
            kept["extra"] = {name: copies for name, copies in self.extra.items() if other.wants(name)}
        outdated = {key for rivals in self.RIVALS if new.keys() & rivals for key in rivals}
        if new.keys() & WHO:
            outdated.update(OF_ONE_LIST)
        if new.keys() & {"ages", *WHO}:
            outdated.update(("ages", "speeds", "players"))
        return type(self)(**{key: value for key, value in kept.items() if key not in outdated} | new)

    def settled(self) -> Self:
        """With what the kit sets."""
        return type(self)(**{**self.KITS[self.kit].sets, **self.given()})

    def smaller_pieces(self) -> list[dict[str, object]]:
        """Changes that make the pieces ever smaller, to suggest when one does not fit its paper."""
        return []


class LadderOptions(PrintOptions):
    """What a game takes whose only levels are those of its worksheets."""

    FOR_WORKSHEETS = (*PrintOptions.FOR_WORKSHEETS, "level")

    level: Annotated[
        str | None, Flag("Of the worksheets, unless the class list says: easy, medium or hard.", "NAME")
    ] = None


class CardOptions(PrintOptions):
    """What a game of cards takes."""

    card: Annotated[
        str,
        Flag(
            f"{', '.join(CARDS)}, or a size such as 70x100.",
            "SIZE",
            check=partial(_checked_size, CARDS, 30, 300),
        ),
    ] = "standard"

    @property
    def card_size(self) -> Size:
        return _size(self.card, CARDS)

    def smaller_pieces(self) -> list[dict[str, object]]:
        return [{"card": name} for name in sorted(CARDS, key=CARDS.__getitem__, reverse=True)]
