"""Sums in a list of words, worked out exactly, in the spellings that schools use."""

import ast
import operator
import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from fotogen.core.errors import BadValueError
from fotogen.core.words import listed, quoted
from fotogen.themes.words import LONGEST, Entry

_SIGNS = str.maketrans(
    dict.fromkeys("xXх×·⋅∙•✕", "*") | dict.fromkeys("÷:∶⁄", "/") | dict.fromkeys("−–—", "-")
    | {"²": "**2", "³": "**3", "^": "**", "%": "/100"}
)  # fmt: skip
_OPERATORS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_POWERS = range(13)
_UNIT = re.compile(r" ?([€$£₽]|(?<=[\d ])(?:[kcdm]?[mgl]|ct?|p)\b)")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[.,]\d{3})+(?![\d])")
_REMAINDER = re.compile(r"(\d+) ?(?:r|rest|reste|resto|ост)\.? ?(\d+)", re.IGNORECASE)
_CLOCK = re.compile(r"[012]?\d:[0-5]\d")
_BLANK = r"[?_□☐…]+|\.\.\.+"


class Value(NamedTuple):
    # Two, if 1,000 may be one or a thousand.
    numbers: frozenset[Fraction]
    unit: str


@lru_cache(maxsize=4096)
def value_of(text: str) -> Value | None:
    """None if it is no sum, or has units that differ."""
    units, bare = set(_UNIT.findall(text)), _UNIT.sub("", text).strip()
    if len(units) > 1 or len(text) > LONGEST:
        return None
    bare = re.sub(r"(?<=\d) (?=\d{3}(?![\d/]))", "", bare)
    # A fraction holds together more tightly than any sign: 1/2 : 1/4 is 2, and 1 1/2 is one number.
    bare = re.sub("[¼-¾⅐-⅞]", lambda m: " " + unicodedata.normalize("NFKC", m[0]).replace("⁄", "/"), bare)
    bare = re.sub(r"(?<![\d.,/])(?:(\d+) +)?(\d+/\d+)(?![\d.,/])", lambda m: f"({m[1] or 0}+{m[2]})", bare)
    spellings = {bare, _THOUSANDS.sub(lambda found: re.sub("[.,]", "", found[0]), bare)}
    numbers = {_worked_out(each.translate(_SIGNS).replace(",", ".").strip()) for each in spellings}
    return Value(frozenset(n for n in numbers if n is not None), "".join(units)) if numbers - {None} else None


def _worked_out(text: str) -> Fraction | None:
    if re.fullmatch(r"[-+*/(). 0-9]+", text):
        # In quotes, the numbers stay exact.
        with suppress(SyntaxError, ValueError, ZeroDivisionError):
            return _of_node(ast.parse(re.sub(r"[0-9.]+", r"'\g<0>|'", text), mode="eval").body)
    return None


def _of_node(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(str(number)):
            return Fraction(number.removesuffix("|"))
        case ast.UnaryOp(ast.USub(), operand):
            return -_of_node(operand)
        case ast.BinOp(left, ast.Pow(), ast.Constant() as right) if _of_node(right) in _POWERS:
            return _of_node(left) ** int(_of_node(right))
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_of_node(left), _of_node(right))
    raise ValueError


def completed(typed: Sequence[str]) -> list[str]:
    """An open sum gets its answer, and sums with one answer become the clues of one word."""
    by_word: dict[object, list[str]] = {}
    for index, text in enumerate(typed):
        if (opened := re.fullmatch(f"([^=]+?) ?= ?(?:{_BLANK})?", text)) and value_of(opened[1]):
            text = f"{opened[1]}={_answer(opened[1])}"
        *clues, word = (part.strip() for part in text.split("="))
        filled_in = [re.sub(_BLANK, "1", part) for part in (*clues, word) if re.search(_BLANK, part)]
        if clues and any(map(value_of, filled_in)):
            raise BadValueError.saying(
                "{text} has a gap in it; only its answer may be left open", text=quoted(text)
            )
        if clues and value_of(word) and word in by_word:
            by_word[word] = [*dict.fromkeys([*by_word[word][:-1], *clues]), word]
        else:
            by_word[word if clues and value_of(word) else index] = [*clues, word] if clues else [text]
    return ["=".join(parts) for parts in by_word.values()]


def _answer(text: str) -> str:
    """Spelt like the sum: a whole number, a decimal or a fraction."""
    (number, *others), unit = value_of(text) or Value(frozenset(), "")
    decimals = re.findall(r"\d([.,])(\d+)", text)
    if not others and decimals and (number * 10**6).denominator == 1:
        has_cents = unit in ("€", "$", "£") and (number * 100).denominator == 1
        digits = format(Decimal(number.numerator) / number.denominator, ".2f" if has_cents else "f")
        answer = digits.replace(".", decimals[0][0])
    elif not others and (number.denominator == 1 or re.search(r"/.*[^\d/ ]|[^\d/ ].*/|[¼-¾⅐-⅞]", text)):
        answer = str(number)
    else:
        raise BadValueError.saying(
            "the answer to {text} can be written in several ways; add it", text=quoted(text)
        )
    return unit + answer if unit and text.startswith(unit) else f"{answer} {unit}".strip()


def refuse_faults(entries: Sequence[Entry]) -> None:
    """Raises a ValueError for wrong sums, and for words that would both answer a clue."""
    sums = [(clue.text, entry.text) for entry in entries for clue in entry.clues]
    if wrong := listed(f"{clue}={word}" for clue, word in sums if _is_wrong(clue, word)):
        raise BadValueError.saying("these sums are wrong: {wrong}", wrong=wrong)
    words = [entry.text for entry in entries if not _CLOCK.fullmatch(entry.text) and value_of(entry.text)]
    if equal := listed(f"{a} = {b}" for a, b in combinations(words, 2) if value_of(a) == value_of(b)):
        raise BadValueError.saying(
            "these words are worth the same, so a clue would have several answers: {equal}", equal=equal
        )


def _is_wrong(clue: str, word: str) -> bool:
    """Two plain numbers are no sum, since 7=3 may be a pair that makes ten. Nor are two times of day."""
    if (clue + word).isdecimal() or (_CLOCK.fullmatch(clue) and _CLOCK.fullmatch(word)):
        return False
    if (rest := _REMAINDER.fullmatch(word)) and (division := re.fullmatch(r"(\d+) ?[:÷/] ?(\d+)", clue)):
        dividend, divisor = map(int, division.groups())
        return not divisor or divmod(dividend, divisor) != (int(rest[1]), int(rest[2]))
    one, other = value_of(clue), value_of(word)
    if other and re.fullmatch(r"\d+ ?[:÷/] ?0", clue):
        return True
    return bool(one and other and len({one.unit, other.unit} - {""}) < 2 and not one.numbers & other.numbers)
