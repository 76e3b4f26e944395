"""Whether an option applies. One that is given and does not is refused; one that is inherited lapses."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from fotogen.core.errors import InputError
from fotogen.core.messages import choice, say
from fotogen.core.option_models import parse_options
from fotogen.core.options import Scope, flag
from fotogen.core.print_options import PrintOptions
from fotogen.core.words import listed
from fotogen.exporters import FORMATS, ExportOptions, Format
from fotogen.games.base import Competing, Solving
from fotogen.reading.lists.recorded import names_text
from fotogen.themes import BUILT_IN, word_lists

if TYPE_CHECKING:
    from fotogen.drawing.placement import Imposed

PrintT = TypeVar("PrintT", bound=PrintOptions)
_SHAPE_A_DESIGN = frozenset(
    {"names", "class_list", "name_columns", "encoding", "keep_names", "table_size", "players"}
    | {"theme", "cast", "words", "kit", "weeks", "week", "top_step", "ages", "speeds"}
)


class Use(NamedTuple):
    """What the options are for."""

    # It finishes "... does not apply".
    reason: str
    takes: Callable[[str, Scope], bool]
    # Whether pieces are laid out on a home printer's paper.
    is_on_paper: bool = True
    # Whether it can hold the class's names, or do without them.
    may_keep_names: bool = True

    @classmethod
    def of(cls, name: str, kind: Format) -> "Use":
        picture = say("a single {upper} picture", upper=name.upper())
        what = say("--format {name}", name=name) if kind is FORMATS[name] else picture
        return cls(say("to {what}", what=what), kind.takes, kind.is_on_paper, not kind.is_on_paper)


A_KIT = Use("", lambda key, scope: True)
A_DESIGN = Use("with --no-pdf", lambda key, scope: key in _SHAPE_A_DESIGN)


def chosen(
    given: Mapping[str, object], *inherited: PrintT, use: Use = A_KIT, has_class: bool = False
) -> PrintT:
    """What is given wins over what is inherited, and of that, the later over the earlier."""
    before = reduce(lambda earlier, later: earlier.overridden_by(later), inherited)
    stated = parsed(type(before), given, before.language)
    # A design remembers also what only its pages need.
    unused = [key for key in before.given() if not (use is A_DESIGN or _takes(use, before, key))]
    merged = before.without(unused).overridden_by(stated)
    refuse({key: use.reason for key in stated.given() if not _takes(use, stated, key)})
    found = misfits(merged, use, has_class)
    refuse({key: reason for key, reason in found.items() if key in stated.given()})
    if words := merged.given().get("words"):
        word_lists.refuse_faults(str(words), flag("words"))
    return merged.without(found)


def parsed(kind: type[PrintT], given: Mapping[str, object], language: str | None = None) -> PrintT:
    if isinstance(names := given.get("names"), list | tuple):
        # A program may give the names themselves.
        if "class_list" in given or not all(isinstance(name, str) for name in names):
            raise InputError("names: expected a file or a list of names, and no class_list beside it")
        given = {**given, "names": None, "class_list": names_text(names)}
    if "words" in given and "words" in kind.declared:
        language = str(given.get("language", language))
        words = word_lists.kept_text(given["words"], flag("words"), language, may_be_a_file=True)
        given = {**given, "words": words}
    return parse_options(kind, given)


def refuse(reasons: Mapping[str, str]) -> None:
    for key, reason in sorted(reasons.items()):
        raise InputError.saying("{option} does not apply {reason}", option=flag(key), reason=reason)


def misfits(options: PrintOptions, use: Use = A_KIT, has_class: bool = False) -> dict[str, str]:
    """The options that have no meaning beside the others, each with the reason.

    One that only says what holds anyway is none of them.
    """
    if options.kit not in options.KITS:
        expected = listed(options.KITS, "or")
        raise InputError(f"--kit {options.kit} does not apply to {options.SUBJECT}; expected {expected}")
    usual, given = type(options)(kit=options.kit).settled(), options.given()
    found = [*_of_the_kit(options, use), *_of_the_players(options, use, has_class), *_of_the_pages(options)]
    result = {key: why for key, why in reversed(found) if key in given and given[key] != getattr(usual, key)}
    for rivals in options.RIVALS:
        stated = [key for key in rivals if given.get(key) is not None]
        result |= {key: settled_by(stated[0]) for key in stated[1:]}
    return result


def _of_the_kit(options: PrintOptions, use: Use) -> Iterator[tuple[str, str]]:
    for key in options.KITS[options.kit].lacks:
        if (key, options.backs) == ("backs", "none"):
            continue
        is_never_used = all(key in kit.lacks for kit in options.KITS.values())
        what = options.SUBJECT if is_never_used else say("--kit {kit}", kit=choice("kit", options.kit))
        yield key, say("to {what}", what=what)
        if key == "gap" and use.is_on_paper:
            yield "bleed", say("to {what}", what=what)
    if options.weeks and options.printed_weeks[-1] > options.weeks:
        yield "weeks", say("beside --week {week}, which is later; leave one of them out", week=options.week)


def _of_the_players(options: PrintOptions, use: Use, has_class: bool) -> Iterator[tuple[str, str]]:
    if not options.names:
        yield "encoding", say("without --names")
    if not (options.names or options.class_list):
        yield "name_columns", say("without --names")
        if options.players or not has_class:
            yield from ((key, say("without --names")) for key in ("keep_names", "for_"))
    if not use.may_keep_names:
        yield "keep_names", say("to a printed kit, which has the class's names anyway")
    if len(options.speeds) != len(options.ages):
        yield "speeds", say("without as many --ages")
    if options.ages and options.players != len(options.ages):
        yield "players", settled_by("ages")
    if (options.table_size or 0) < len(options.ages):
        yield "table_size", settled_by("ages")


def _of_the_pages(options: PrintOptions) -> Iterator[tuple[str, str]]:
    if options.backs != "manual":
        yield "reverse_backs", say("without --backs manual")
    if options.backs in ("fold", "none"):
        yield "back_offset", say("with --backs {backs}", backs=choice("backs", options.backs))
    if options.given().get("theme") in (None, *BUILT_IN):
        yield "lift", say("without pictures of your own")


def settled_by(key: str) -> str:
    return say("beside {option}, which settles it", option=flag(key))


def _takes(use: Use, options: PrintOptions, key: str) -> bool:
    return use.takes(key, options.declared[key].flag.scope)


def refuse_idle(given: Mapping[str, object], options: PrintOptions, sheets: "Sequence[Imposed]") -> None:
    """What shows only once the pieces lie on their pages."""
    names = {slot.component.name for sheet in sheets for slot in sheet.slots}
    if "extra" in given and (lacking := options.extra.keys() - names):
        refuse({"extra": say("to {what}, which this kit does not have", what=listed(sorted(lacking)))})
    if "gap" in given and options.gap and not any(sheet.has_neighbours for sheet in sheets):
        refuse({"gap": say("where no two cards or boards share a page")})


def export_options(name: str, kind: Format, given: Mapping[str, object]) -> ExportOptions:
    """The format's own, among all that are given."""
    own = {key: value for key, value in given.items() if key in ExportOptions.declared}
    refuse({key: Use.of(name, kind).reason for key in own if key not in kind.own_options})
    if own.get("shop"):
        reason = say("with --shop, which sets the size, bleed and dpi")
        refuse(dict.fromkeys(given.keys() & {"dpi", "bleed", "card"}, reason))
    return parse_options(ExportOptions, own)


def foreign_arguments(game: Solving[Any, Any]) -> list[str]:
    """Those of `generate` that this game has no use for."""
    takes = {"count": isinstance(game, Competing), "fairest": game.offers_fairest, "twins": game.offers_twins}
    return [key for key in takes if not takes[key]]


def shared_out(given: Mapping[str, object], kinds: Iterable[type[PrintOptions]]) -> list[dict[str, object]]:
    """For several games: each gets the options that apply to it. One that applies to none goes to all."""
    shares = []
    for kind in kinds:
        own = {key: value for key, value in given.items() if key in kind.declared}
        unused = misfits(kind().overridden_by(parsed(kind, own)))
        shares.append({key: value for key, value in own.items() if key not in unused})
    spurned = {key: value for key, value in given.items() if not any(key in share for share in shares)}
    return [share | spurned for share in shares]
