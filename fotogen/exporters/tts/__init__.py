"""For Tabletop Simulator: a saved object for each table, laid out to play, and its images."""

import json
from collections.abc import Iterator

from fotogen.core import progress
from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.core.seeds import slug
from fotogen.drawing.trim import with_margins
from fotogen.exporters.kits import kit_of
from fotogen.exporters.request import INDEX, Entry, Request
from fotogen.exporters.tts.layout import is_on_the_table, laid_out
from fotogen.exporters.tts.objects import State
from fotogen.exporters.tts.pictures import Pictures
from fotogen.exporters.tts.setting import TableSetting


def write(request: Request) -> list[Entry]:
    kit, context = kit_of(request, "screen")
    components = [with_margins(each) for each in kit if not each.is_substitute]
    if not components:
        raise InputError.saying("--only leaves nothing that is used in Tabletop Simulator")
    pictures, tables, entries = Pictures(request), [table.mark for table in context.roster.tables], []
    is_too_large = False
    for done, table in enumerate(tables):
        progress.step(say("tables laid"), done, len(tables))
        things = TableSetting(table, request.design.seed or "", pictures, context).things(components)
        states = laid_out(things)
        is_too_large |= not all(map(is_on_the_table, states))
        for number, state in enumerate(_with_contents(states)):
            state["GUID"] = f"{number + 1:06x}"
        title = context.title + (f": {context.words('seating.table', number=table)}" if table else "")
        name = f"{request.game.name}-{slug(request.design.seed or 'design')}"
        name += f"-table-{table}" if table else ""
        saved = json.dumps({"SaveName": title, "ObjectStates": states}, indent=1, ensure_ascii=False)
        entries.append(Entry(f"{name}.json", saved.encode(), "table", INDEX))
    if is_too_large:
        warning = say("Warning: pieces of this size reach past the edge of the game's usual tables.")
        request.notes.append(warning)
    request.notes.append(_advice(request))
    return entries + pictures.entries()


def _with_contents(states: list[State]) -> Iterator[State]:
    for state in states:
        yield state
        yield from _with_contents(state.get("ContainedObjects", []))


def _advice(request: Request) -> str:
    if address := request.options.base_url:
        images = say("Upload the PNG files to {address}.", address=address)
    elif request.out:
        images = say(
            "Only this computer can see the images, and only in this folder. For other players, load "
            "the object and choose Upload All in the game's Cloud Manager; or host the images, with "
            "--base-url."
        )
    else:
        images = say(
            "The images have no address yet, so they will not load: give --base-url, or export to a folder."
        )
    return say(
        "Copy the saved object (.json) into Tabletop Simulator's Saves/Saved Objects folder. {images}",
        images=images,
    )
