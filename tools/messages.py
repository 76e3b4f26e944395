"""Brings the studio's catalogues up to date with the source. New messages are left for translating."""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from fotogen.studio.app import catalogue
from fotogen.studio.names import NAMES, NOUNS
from fotogen.studio.wording import CATALOGUES, COUNTED

SOURCE = Path(__file__).parents[1] / "fotogen"


def literals(path: Path, function: str, argument: int) -> Iterator[str]:
    """Babel's own extractor misses a call that stands within another's arguments."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Call(func=ast.Name(name) | ast.Attribute(_, "saying" as name), args=arguments) if (
                name == function
            ):
                if isinstance(text := arguments[argument], ast.Constant):
                    yield str(text.value).strip()


def helps(data: object) -> Iterator[str]:
    """The description of each field of each schema."""
    if isinstance(data, dict):
        yield from filter(None, (field.get("description") for field in data.get("properties", {}).values()))
        for each in data.values():
            yield from helps(each)


def extracted() -> Catalog:
    template = Catalog(project="fotogen")
    for noun in NOUNS:
        template.add((noun, noun), context=COUNTED)
    for name in sorted(NAMES):
        template.add(name)
    for text in sorted(set(helps(catalogue()))):
        template.add(text)
    for path in sorted(SOURCE.rglob("*.py")):
        source = path.read_bytes()
        # A kit's own wording has a `say` and a `counted` too.
        if not any(b"fotogen.core." + name in source for name in (b"messages", b"words", b"errors")):
            continue
        place = [(path.relative_to(SOURCE).as_posix(), None)]
        for noun in literals(path, "counted", 1):
            # With a full stop it is a key of a kit's wording.
            if "." not in noun:
                template.add((noun, noun), context=COUNTED)
        for text in (*literals(path, "say", 0), *literals(path, "saying", 0)):
            # Only blanks and punctuation need no translating.
            if "“" in text or any(
                word.isalpha() for part in text.split("{") for word in part.rpartition("}")[2]
            ):
                template.add(text, locations=place)
    return template


def main() -> None:
    for path in CATALOGUES.glob("*.po"):
        with path.open("rb") as file:
            known = read_po(file, path.stem)
        known.update(extracted(), no_fuzzy_matching=True, update_creation_date=False)
        for message in [each for each in known if each.id]:
            message.flags.clear()
            # English has only what the studio says otherwise than the command line.
            if path.stem == "en" and (message.pluralizable or not message.string):
                known.delete(message.id[0] if message.pluralizable else message.id, message.context)
        with path.open("wb") as file:
            write_po(file, known, width=0, no_location=True, ignore_obsolete=True)


if __name__ == "__main__":
    main()
