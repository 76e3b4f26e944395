"""Which of a theme's creatures plays each name of a design, and what its user should know about that."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from fotogen.core.errors import InputError
from fotogen.core.messages import choice, joined, remedy, say
from fotogen.core.print_options import MM_PER_INCH
from fotogen.core.words import counted, listed
from fotogen.drawing.scene import Node, Symbol
from fotogen.themes import BUILT_IN
from fotogen.themes.catalogue import built_in, load
from fotogen.themes.options import ThemeOptions
from fotogen.themes.theme import Creature, Likeness, Scenery, Stage, Theme, in_language

# Below this, pixels show.
_LEAST_DPI = 120


def title_of(options: ThemeOptions) -> str | None:
    return in_language(load(options.theme).title, options.language) if options.theme else None


def creatures_for(theme: Theme, names: Sequence[str]) -> list[str]:
    """For a new design: the layout's own if the theme has them all, or else the theme's first."""
    found = list(filter(None, map(theme.find, names)))
    if len(set(found)) < len(names):
        if len(theme.creatures) < len(names):
            raise _too_few(theme, len(names), say("this layout"))
        found = list(theme.creatures[: len(names)])
    return [creature.name for creature in found]


def _too_few(theme: Theme, needed: int, user: str) -> InputError:
    has = counted(len(theme.creatures), "creature")
    return InputError(
        say(
            "--theme: {theme} has {has}, and {user} needs {needed}",
            theme=theme.name,
            has=has,
            user=user,
            needed=needed,
        )
    )


@lru_cache(maxsize=32)
def _stored(scenery: Scenery, stage: Stage) -> Symbol:
    return Symbol("scenery", scenery(stage))


class Casting:
    """A name is played by the creature of that name. A theme that was asked for also fills the others."""

    def __init__(
        self,
        names: Iterable[str],
        usual_theme: str,
        options: ThemeOptions,
        reworded: Callable[[str], str | None] = lambda name: None,
    ) -> None:
        self._options, self._usual, self._reworded = options, built_in(usual_theme), reworded
        self.theme = load(options.theme or usual_theme, options.lift)
        self._names = list(dict.fromkeys(names))
        self._creatures: dict[str, Creature] = {}
        for name in self._names:
            if (creature := self.theme.find(name)) and creature not in self._creatures.values():
                self._creatures[name] = creature
        missing = [name for name in self._names if name not in self._creatures]
        spare = [each for each in self.theme.creatures if each not in self._creatures.values()]
        if options.theme and not self._creatures and len(spare) < len(missing):
            raise _too_few(self.theme, len(missing), say("this design"))
        self._stand_ins = dict(zip(missing, spare if options.theme else (), strict=False))
        self._creatures |= self._stand_ins

    def creature(self, name: str) -> Creature | None:
        return self._creatures.get(name)

    def likeness(self, name: str) -> Likeness | None:
        """None calls for a signpost."""
        return self._creatures[name].likeness() if name in self._creatures else None

    def label(self, name: str) -> str:
        if not (creature := self._creatures.get(name)):
            return name
        translated = in_language(creature.label, self._options.language)
        return self._reworded(creature.name) or translated or creature.name

    def backdrop(self, stage: Stage) -> Node:
        """It overshoots the stage, so clip it."""
        scenery = self.theme.backdrop or self._usual.backdrop
        assert scenery
        return _stored(scenery, stage)

    def notes(self, printed_size: float) -> Iterator[str]:
        """`printed_size` is that of the largest picture of a creature, in mm. This reads the pictures."""
        yield from self.theme.notes
        if self._stand_ins:
            pairs = (
                say("{creature} for {name}", creature=creature.name, name=name)
                for name, creature in self._stand_ins.items()
            )
            yield say(
                "The theme has other creatures than the design, so it prints {pairs}.",
                pairs=listed(pairs, most=30),
            )
        if undrawn := [name for name in self._names if name not in self._creatures]:
            yield say(
                "There is no picture of {undrawn}, so signposts stand in. {advice}",
                undrawn=listed(undrawn),
                advice=self._advice(),
            )
        yield from self._on_pictures(printed_size)

    def _advice(self) -> str:
        if self._options.theme:
            return say("Add pictures of these names to the theme {name}.", name=self.theme.name)
        for name in BUILT_IN:
            if all(map(built_in(name).find, self._names)):
                return (
                    say("A design does not hold its theme")
                    + remedy(
                        f": give --theme {name}, or --theme FOLDER for your own",
                        say("Use the theme {name}", name=choice("theme", name)),
                        theme=name,
                    )
                    + "."
                )
        return say("A design does not hold its theme: give the pictures with --theme FOLDER.")

    def _on_pictures(self, printed_size: float) -> Iterator[str]:
        likenesses = {creature.name: creature.likeness() for creature in self._creatures.values()}
        bitmaps = {name: each.bitmap for name, each in likenesses.items() if each.bitmap}
        if not bitmaps:
            if self._options.lift:
                raise InputError(say("--lift does not apply without a --theme of your own pictures"))
            return
        from fotogen.themes.pictures import STORED_SIDE, look_alike

        needed = min(STORED_SIDE, round(printed_size / MM_PER_INCH * _LEAST_DPI))
        for name, bitmap in bitmaps.items():
            if (side := max(bitmap.pixels.size)) < needed:
                yield (
                    say(
                        "The picture of {name} is too coarse to print at {printed_size:.0f} mm: what is "
                        "used of it has {pixels} across, and it needs {needed}.",
                        name=name,
                        printed_size=printed_size,
                        pixels=counted(side, "pixel"),
                        needed=needed,
                    )
                )
        pairs = [
            say("{one} and {other}", one=one, other=other)
            for one, other in combinations(bitmaps, 2)
            if look_alike(bitmaps[one], bitmaps[other], in_grey=self._options.ink == "bw")
        ]
        if pairs:
            more = say("; and {count} more pairs", count=len(pairs) - 6) if len(pairs) > 6 else ""
            yield say(
                "These pictures are hard to tell apart: {pairs}{more}.",
                pairs=joined("; ", pairs[:6]),
                more=more,
            )
        if drawings := [name for name in bitmaps if likenesses[name].on_paper]:
            yield say("Drawn on white paper: {names}.", names=listed(drawings)) + remedy(
                " --lift takes the paper away.", say("Take the paper away"), lift=True
            )
        if others := [name for name in bitmaps if likenesses[name].unliftable]:
            yield say(
                "Not lifted, since no drawing on white paper was found: {others}.", others=listed(others)
            )
