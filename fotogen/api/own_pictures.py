"""A user's pictures as a graphical front end manages them. What is chosen there becomes a theme.toml."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import tomli_w
from pydantic import Field

from fotogen import games
from fotogen.api import editing
from fotogen.api.designs import DesignLike, read
from fotogen.api.layouts import LayoutLike, layout_or_default
from fotogen.api.scanning import webp_address
from fotogen.core.errors import InputError
from fotogen.core.limits import NAME_LENGTH
from fotogen.core.schema import Model, Name
from fotogen.games.base import Themed
from fotogen.games.editing import Editable
from fotogen.themes.options import ThemeOptions

_THUMBNAIL, _TO_CROP = 240, 900


class Choices(Model):
    """What was chosen for a picture."""

    label: Name | None = None
    # Its name in a design that was made with it. That keeps its place on the boards when its label changes.
    cast_as: Name | None = None
    crop: Annotated[list[float], Field(min_length=4, max_length=4)] | None = None
    left_out: bool = False


def arrange(folder: Path, chosen: Mapping[str, Choices]) -> dict[str, str]:
    """Makes the folder a theme as chosen for each of its files. Returns the creatures' names by file.

    A theme.toml that is among the files keeps all that the choices do not overrule.
    """
    from fotogen.themes.folder import Folder
    from fotogen.themes.settings import FILE

    found = Folder.at(folder)
    names = found.creature_names()
    if not any(each.label or each.cast_as or each.crop or each.left_out for each in chosen.values()):
        return names
    settings = found.theme_file().settings.model_dump(exclude_unset=True)
    first, creatures, renamed = settings.get("first", []), dict[str, Any](), dict[str, str]()
    files = [file for file in chosen if file in names]
    for file in sorted(files, key=lambda file: [*first, names[file]].index(names[file])):
        own, entry = chosen[file], settings.get("creatures", {}).get(names[file], {})
        name = renamed[file] = _unlike(own.cast_as or own.label or names[file], renamed)
        if own.left_out:
            (folder / file).unlink()
        else:
            stated = own.model_dump(include={"label", "crop"}, exclude_none=True)
            creatures[name] = entry | stated | {"picture": file}
    path = folder / next((file for file in chosen if file.lower() == FILE), FILE)
    path.write_text(tomli_w.dumps(settings | {"first": list(creatures), "creatures": creatures}), "utf-8")
    return renamed


def _unlike(name: str, taken: Mapping[str, str]) -> str:
    used = {each.casefold() for each in taken.values()}
    numbered = (f"{name[: NAME_LENGTH - 5]} {number}" for number in range(2, len(used) + 2))
    return next(each for each in (name, *numbered) if each.casefold() not in used)


def cast(game: str, layout: LayoutLike | None, design: DesignLike | None, **options: Any) -> dict[str, Any]:
    """How many creatures are `needed`, and by name the `figures` of those that play: none if too few do."""
    from fotogen.themes.casting import Casting, creatures_for
    from fotogen.themes.catalogue import load

    kind = games.get(game)
    if not (isinstance(kind, Themed) and isinstance(kind, Editable)):
        raise InputError(f"{game} takes no pictures")
    recipe = layout_or_default(layout, game)
    shown = read(design).design if design else kind.editor.sample(recipe)
    needed = len(kind.creatures_of(shown))
    try:
        if load(options["theme"]).words:
            return {"needed": needed, "figures": {}, "has_words": True}
        options = options | {"words": ""}
        if not design:
            names = creatures_for(load(options["theme"]), kind.creatures_in(recipe))
            shown = kind.editor.sample(kind.recast(recipe, names))
        tokens, figures = kind.creatures_of(shown), editing.art(shown, **options)["figures"]
        casting = Casting(tokens.values(), "sea", ThemeOptions(theme=options["theme"]))
    except InputError:
        # Whatever is wrong is said when the kit is planned or printed.
        return {"needed": needed, "figures": {}}
    playing = {token: casting.creature(name) for token, name in tokens.items()}
    return {
        "needed": needed,
        "figures": {each.name: figures[token] for token, each in playing.items() if each},
    }


def renamed(design: DesignLike, names: Mapping[str, str]) -> dict[str, Any]:
    """With its creatures under these new names, unless that would give two of them one name."""
    loaded = read(design)
    data, game = loaded.design.as_dict(), loaded.game
    own = list(game.creatures_of(loaded.design).values()) if isinstance(game, Themed) else []
    if not isinstance(game, Themed) or len({names.get(name, name).casefold() for name in own}) < len(own):
        raise InputError.saying("another picture has that name")
    return read(data | game.renamed(loaded.design, lambda name: names.get(name, name))).design.as_dict()


def thumbnail(path: Path, crop: list[float] | None, lift: bool) -> str:
    """As it is cropped for printing."""
    from fotogen.themes import pictures
    from fotogen.themes.decoding import PictureFile

    file = PictureFile(path.name, path.read_bytes())
    bitmap = pictures.likeness(file, lambda _: None, tuple(crop or ()), lift).bitmap
    assert bitmap
    image = bitmap.pixels.copy()
    if bitmap.opacity:
        image.putalpha(bitmap.opacity)
    image.thumbnail((_THUMBNAIL, _THUMBNAIL))
    return webp_address(image)


def to_crop(path: Path) -> dict[str, Any]:
    """The whole `image`, its `size`, and in percent the `crop` that a photograph gets by itself."""
    from fotogen.themes import pictures
    from fotogen.themes.decoding import PictureFile

    image = pictures.whole(PictureFile(path.name, path.read_bytes()), lambda _: None, _TO_CROP)
    edges = enumerate(pictures.square_of_most_interest(image))
    return {
        "image": webp_address(image),
        "size": image.size,
        "crop": [100 * edge / image.size[n % 2] for n, edge in edges],
    }
