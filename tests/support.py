"""Helpers that several test modules share."""

import json
import os
import sys
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

import fotogen
from fotogen.api.loading import load
from fotogen.reading.source import Source

ROOT = Path(__file__).parents[1]
THOROUGH = bool(os.environ.get("FOTOGEN_THOROUGH"))
CASES = ROOT / "tests" / "cases"
NEAR_MISS = (CASES / "aquarium-near-miss.txt").read_text().split()
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links, file modes or a shell")


def case_data(name):
    return json.loads((CASES / name).read_text())


def loaded(content, **options):
    """From text, bytes, or the data of a JSON design."""
    if isinstance(content, dict):
        content = json.dumps(content)
    return load(Source("sample", content.encode() if isinstance(content, str) else content), **options)


def findings_of(content, rule):
    return [finding for finding in loaded(content).check().findings if finding.rule == rule]


def generated(game, layout=None, count=None):
    return _generated(game, layout, count)


@cache
def _generated(game, layout, count):
    return fotogen.generate(game, "test", layout=layout, count=count)


def examples(thorough):
    """For a property test. A third of them is the rule; FOTOGEN_THOROUGH=1 tries all."""
    return settings(max_examples=thorough if THOROUGH else max(3, thorough // 3))
