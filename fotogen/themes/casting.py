"""Which of a theme's creatures plays each name of a design, and what its user should know about that."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import combinations
from pathlib import Path

from fotogen.core.errors import InputError
from fotogen.core.messages import choice, for_terminal, joined, remedy, say
from fotogen.core.options import flag
from fotogen.core.print_options import MM_PER_INCH, PrintOptions
from fotogen.core.words import counted, listed, quoted, suggestion
from fotogen.drawing import fonts
from fotogen.drawing.scene import Node, Symbol
from fotogen.drawing.text import Typesetter
from fotogen.themes import BUILT_IN
from fotogen.themes.catalogue import built_in, load
from fotogen.themes.options import ThemeOptions
from fotogen.themes.signs import Signs
from fotogen.themes.theme import Creature, Likeness, Scenery, Stage, Theme, in_language
from fotogen.themes.word_lists import refuse_faults
from fotogen.themes.words import SETS, Entry, entries_in, weekly_lists

# Below this, pixels show.
_LEAST_DPI = 120
# In mm: about 10 points, which is small for a child who is learning to read.
_LEAST_LETTERS = 3.5


def title_of(options: ThemeOptions) -> str | None:
    return in_language(theme_of(options).title, options.language) if options.theme else None


def words_of(options: PrintOptions) -> str | None:
    return (theme_of(options).words or options.words) if isinstance(options, ThemeOptions) else None


def theme_of(options: ThemeOptions, usual: str = BUILT_IN[0]) -> Theme:
    """With only the creatures that --cast names, if it is given."""
    theme = load(options.theme or usual, options.lift, bool(options.words))
    if theme.words:
        refuse_faults(theme.words, words_place(theme))
    chosen = []
    for name in options.cast:
        if not (creature := theme.find(name)):
            hint = suggestion(name, [each.name for each in theme.creatures])
            fault = say("{place}: there is no picture {name}", place=flag("cast"), name=quoted(name))
            raise InputError(fault + "; " + hint)
        chosen.append(creature)
    return replace(theme, creatures=tuple(dict.fromkeys(chosen))) if chosen else theme


def plain_options(theme: str | None, words: str | None) -> ThemeOptions:
    """For a picture that is no part of a kit, and so has no --font."""
    can_print = Typesetter().can_print(" ".join((words or "").split()))
    return ThemeOptions(theme=theme, words=words if can_print else None)


def pictures_for(entries: Iterable[Entry], theme: Theme) -> dict[str, Creature | None]:
    """By the names that clues give: the theme's own, or else any of ours."""
    names = (clue.picture for entry in entries for clue in entry.clues if clue.picture)
    themes = (theme, *map(built_in, BUILT_IN))
    return {name: next(filter(None, (each.find(name) for each in themes)), None) for name in names}


def words_place(theme: Theme) -> str:
    return flag("theme" if theme.words else "words")


def too_few_words(has: int, needed: int, user: str, theme: Theme) -> InputError:
    found = counted(has, "entry", "entries")
    return InputError.saying(
        "{place}: the list has {found}, and {user} needs {needed}",
        place=words_place(theme),
        found=found,
        user=user,
        needed=needed,
    )


def creatures_for(theme: Theme, names: Sequence[str]) -> list[str]:
    """For a new design: the layout's own if the theme has them all, or else the theme's first."""
    found = list(filter(None, map(theme.find, names)))
    if len(set(found)) < len(names):
        if len(theme.creatures) < len(names):
            raise _too_few(theme, len(names), say("this layout"))
        found = list(theme.creatures[: len(names)])
    return [creature.name for creature in found]


def _too_few(theme: Theme, needed: int, user: str) -> InputError:
    name = theme.name
    has = counted(len(theme.creatures), "creature")
    return InputError.saying(
        "--theme: {theme} has {has}, and {user} needs {needed}", theme=name, has=has, user=user, needed=needed
    )


@lru_cache(maxsize=32)
def _stored(scenery: Scenery, stage: Stage) -> Symbol:
    return Symbol("scenery", scenery(stage))


class Casting:
    """A name is played by the creature of that name. A theme that was asked for also fills the others.

    Words take the place of the theme's creatures, which are then only there for clues.
    """

    def __init__(
        self,
        names: Iterable[str],
        usual_theme: str,
        options: ThemeOptions,
        reworded: Callable[[str], str | None] = lambda name: None,
        words: str | None = None,
    ) -> None:
        """`words` are a part of those that the theme or the options give."""
        self._options, self._usual, self._reworded = options, built_in(usual_theme), reworded
        self.theme = own = theme_of(options, usual_theme)
        self._names = list(dict.fromkeys(names))
        self._words = words or own.words or options.words or ""
        self._listed = {entry.name: entry for entry in entries_in(self._words)}
        if self._listed:
            if len(self._listed) < len(self._names):
                raise too_few_words(len(self._listed), len(self._names), say("this design"), own)
            signs = (Creature(name, {}, partial(self._sign, name)) for name in self._listed)
            self.theme = replace(own, creatures=tuple(signs))
        self._creatures: dict[str, Creature] = {}
        for name in self._names:
            if (creature := self.theme.find(name)) and creature not in self._creatures.values():
                self._creatures[name] = creature
        missing = [name for name in self._names if name not in self._creatures]
        spare = [each for each in self.theme.creatures if each not in self._creatures.values()]
        if options.theme and not self._creatures and len(spare) < len(missing):
            raise _too_few(self.theme, len(missing), say("this design"))
        self._stand_ins = dict(zip(missing, spare if options.theme or self._listed else (), strict=False))
        self._creatures |= self._stand_ins
        playing = self._creatures if self._listed else {}
        self._entries = {name: self._listed[each.name] for name, each in playing.items()}
        self._pictures = pictures_for(self._entries.values(), own)
        self._signs = self._signs_for(list(self._entries.values())) if self._entries else None

    def _signs_for(self, entries: Sequence[Entry]) -> Signs:
        """Their typesetter is strict even on a screen, where a letter left out would make another word."""
        typesetter = Typesetter(fonts.from_file(Path(self._options.font)) if self._options.font else None)
        try:
            for entry in entries:
                for text in (entry.text, *(clue.text for clue in entry.clues if not clue.is_drawn)):
                    typesetter.width(text, 1)
        except InputError as error:
            raise InputError(words_place(self.theme) + ": " + str(error)) from None
        return Signs(entries, {name: each for name, each in self._pictures.items() if each}, typesetter)

    def _sign(self, name: str) -> Likeness:
        assert self._signs
        return self._signs.sign(self._listed[name])

    @property
    def entries(self) -> list[Entry]:
        """The words that play."""
        return list(self._entries.values())

    @property
    def has_words(self) -> bool:
        return bool(self._entries)

    @property
    def is_own(self) -> bool:
        """Whether the user's pictures play, which may well be of people."""
        return self._options.theme not in (None, *BUILT_IN) and not self.has_words

    def marker(self, index: int) -> str:
        """What tells a worksheet's places or tasks apart, and looks like no card and no answer."""
        return self._letters[index] if self._letters else str(index + 1)

    @cached_property
    def _letters(self) -> list[str]:
        """Only among numbers. None looks like a digit, and ten cards leave enough for a ring of 12."""
        texts = {text.upper() for each in self.entries for text in (each.text, *(c.text for c in each.clues))}
        has_digits = any(map(str.isdigit, "".join(texts)))
        return [letter for letter in "ABCDEFGHJKLMNPQRTUVWXY" if has_digits and letter not in texts]

    def clue(self, name: str, number: int = 0, on_a_sign: bool = False) -> Node | None:
        """What asks for a word, within 50 units of the origin. None for a creature, which shows itself."""
        if not self._signs or name not in self._entries:
            return None
        return self._signs.clue(self._entries[name], number, on_a_sign)

    def clue_label(self, name: str, number: int = 0) -> str:
        """For a screen reader."""
        if not (entry := self._entries.get(name)):
            return self.label(name)
        return entry.clues[number % len(entry.clues)].text

    def may_mirror(self, name: str) -> bool:
        """Never a word, nor a picture that is named after a letter or a number."""
        own = self._creatures[name].name if name in self._creatures else name
        return self.theme.mirror and not (self.has_words or len(own) == 1 or own.isdecimal())

    def creature(self, name: str) -> Creature | None:
        return self._creatures.get(name)

    def likeness(self, name: str) -> Likeness | None:
        """None calls for a signpost."""
        return self._creatures[name].likeness() if name in self._creatures else None

    def label(self, name: str) -> str:
        if name in self._entries:
            return self._entries[name].text
        if not (creature := self._creatures.get(name)):
            return name
        translated = in_language(creature.label, self._options.language)
        return self._reworded(creature.name) or translated or creature.name

    def backdrop(self, stage: Stage) -> Node:
        """It overshoots the stage, so clip it."""
        scenery = self.theme.backdrop or self._usual.backdrop
        assert scenery
        return _stored(scenery, stage)

    def notes(self, printed_size: float, smallest: float | None = None) -> Iterator[str]:
        """Of the largest and the smallest picture that is played with, in mm. This reads the pictures."""
        yield from self.theme.notes
        if self._signs:
            yield from self._on_words(self._signs.size * (smallest or printed_size))
        elif self._stand_ins:
            names = [(creature.name, name) for name, creature in self._stand_ins.items()]
            pairs = listed((say("{creature} for {name}", creature=a, name=b) for a, b in names), most=30)
            yield say("The theme has other creatures than the design, so it prints {pairs}.", pairs=pairs)
        playing = self._creatures.values()
        if self.is_own and (left := [each.name for each in self.theme.creatures if each not in playing]):
            advice = for_terminal(" --cast chooses who plays.")
            yield say("The game has no room for {names}.", names=listed(left, most=30)) + advice
        if undrawn := [name for name in self._names if name not in self._creatures]:
            yield say(
                "There is no picture of {undrawn}, so signposts stand in. {advice}",
                undrawn=listed(undrawn),
                advice=self._advice(),
            )
        yield from self._on_pictures(printed_size)

    def _on_words(self, letters: float) -> Iterator[str]:
        playing, words = self.entries, self.theme.words or self._options.words
        if self._options.words and self._options.words != words:
            name = self.theme.name
            yield say("The theme {name} has words of its own, which take the place of --words.", name=name)
        if len(weekly_lists(self._words)) > 1:
            yield say("The game has the first week's words.")
        left = listed(quoted(each.text) for each in self._listed.values() if each not in playing)
        if left and words not in SETS:
            count = len(playing)
            yield say("The game has room for {count} words, so it leaves out {left}.", count=count, left=left)
        if lacking := [name for name, picture in self._pictures.items() if not picture]:
            yield say(
                "There is no picture of {lacking}, so words stand in for these clues. Give the "
                "pictures with --theme FOLDER.",
                lacking=listed(map(quoted, lacking)),
            )
        if letters < _LEAST_LETTERS:
            yield say(
                "All words are set as small as the longest needs, in places at {points} points. "
                "Shorter words or larger pieces are easier to read.",
                points=round(letters / MM_PER_INCH * 72),
            )

    def _advice(self) -> str:
        if self._options.theme:
            return say("Add pictures of these names to the theme {name}.", name=self.theme.name)
        for name in BUILT_IN:
            if all(map(built_in(name).find, self._names)):
                flags = f": give --theme {name}, or --theme FOLDER for your own"
                advice = remedy(flags, say("Use the theme {name}", name=choice("theme", name)), theme=name)
                return say("A design does not hold its theme") + advice + "."
        return say("A design does not hold its theme: give the pictures with --theme FOLDER.")

    def _on_pictures(self, printed_size: float) -> Iterator[str]:
        shown = filter(None, (self._pictures if self.has_words else self._creatures).values())
        likenesses = {creature.name: creature.likeness() for creature in shown}
        bitmaps = {name: each.bitmap for name, each in likenesses.items() if each.bitmap}
        if not bitmaps:
            if self._options.lift:
                raise InputError.saying("--lift does not apply without a --theme of your own pictures")
            return
        from fotogen.themes.pictures import STORED_SIDE, look_alike

        needed = min(STORED_SIDE, round(printed_size / MM_PER_INCH * _LEAST_DPI))
        for name, bitmap in bitmaps.items():
            if (side := max(bitmap.pixels.size)) < needed:
                yield say(
                    "The picture of {name} is too coarse to print at {printed_size:.0f} mm: what is "
                    "used of it has {pixels} across, and it needs {needed}.",
                    name=name,
                    printed_size=printed_size,
                    pixels=counted(side, "pixel"),
                    needed=needed,
                )
        is_alike = partial(look_alike, in_grey=self._options.ink == "bw")
        alike = [(a, b) for a, b in combinations(bitmaps, 2) if is_alike(bitmaps[a], bitmaps[b])]
        pairs = [say("{one} and {other}", one=one, other=other) for one, other in alike]
        if pairs:
            more = say("; and {count} more pairs", count=len(pairs) - 6) if len(pairs) > 6 else ""
            first = joined("; ", pairs[:6])
            yield say("These pictures are hard to tell apart: {pairs}{more}.", pairs=first, more=more)
        if drawings := listed(name for name in bitmaps if likenesses[name].on_paper):
            advice = remedy(" --lift takes the paper away.", say("Take the paper away"), lift=True)
            yield say("Drawn on white paper: {names}.", names=drawings) + advice
        if others := listed(name for name in bitmaps if likenesses[name].unliftable):
            yield say("Not lifted, since no drawing on white paper was found: {others}.", others=others)
