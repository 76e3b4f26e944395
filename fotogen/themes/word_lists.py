"""From the words that a user gives to the one spelling of them that a design keeps."""

import os
from pathlib import Path

from fotogen.core.errors import InputError, faults_at
from fotogen.reading.lists.weeks import lists_of
from fotogen.reading.source import Source
from fotogen.themes import sums
from fotogen.themes.words import MOST_TYPED, SETS, as_text, as_weekly_text, lists_in, names_a_file


def kept_text(given: object, place: str, language: str | None = None, may_be_a_file: bool = False) -> object:
    """A program's list has its entries as they are meant. What is no words at all is left to be refused."""
    if may_be_a_file and (isinstance(given, os.PathLike) or names_a_file(given)):
        source = Source.read(Path(str(given)))
        if not (lists := lists_of(source, language)):
            raise InputError.saying("{source}: found no words in this file", source=source.name)
    elif isinstance(given, str) and given.strip() not in ("", *SETS) and len(given) <= MOST_TYPED:
        lists = lists_of(Source(place, given.encode(errors="replace"), "utf-8"))
    elif isinstance(given, list | tuple) and all(type(each) in (str, int) for each in given):
        lists = {0: list(map(str, given))}
    else:
        return given
    with faults_at(place):
        texts = {week: as_text(sums.completed(entries)) for week, entries in lists.items()}
    return as_weekly_text(texts) if len(texts) > 1 else "".join(texts.values()) or given


def refuse_faults(words: str, place: str) -> None:
    """A design with such words still opens, so that it can be printed with others."""
    with faults_at(place):
        for entries in lists_in(words).values():
            sums.refuse_faults(entries)
