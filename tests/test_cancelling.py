"""Every long job stops soon after it is cancelled, wherever it is. Soon is counted in calls, not seconds."""

import sys
from functools import partial
from pathlib import Path

import pytest
from support import CASES, case_data

import fotogen

BOX = case_data("aquarium-fair.json")
repair = partial(fotogen.repair, seconds=86_400, path="out")
JOBS = {
    "aquarium": partial(fotogen.generate, "aquarium", "a", count=300),
    "fishing": partial(fotogen.generate, "fishing", "a", count=120),
    "repair": partial(repair, CASES / "aquarium-scattered.txt"),
    "fair box": partial(repair, BOX | {"format_version": 2}, True),
    "fair lakes": partial(repair, {"sheets": case_data("fishing-uneven.json")["sheets"] * 8}, True),
    "fair deck": partial(repair, CASES / "safari-broken.json", True),
    "simulate": partial(fotogen.simulate, BOX, 1_000_000),
    "pdf": partial(fotogen.export, BOX, "out.pdf", players=200),
    "worksheets": partial(fotogen.export, BOX, "out.pdf", players=200, kit="worksheet"),
    "svg": partial(fotogen.export, BOX, "out", format="svg", players=200),
    "press": partial(fotogen.export, BOX, "out", format="press", players=200),
    "tts": partial(fotogen.export, BOX, "out", format="tts", dpi=30),
}
# Some tenths of a second.
SOON = 200_000


class AfterCalls:
    """A `cancel` that is set after so many function calls, whether or not the job has asked meanwhile."""

    def __init__(self, calls):
        self.left = calls

    def is_set(self):
        return self.left <= 0

    def count(self, frame, *_):
        # Imports and compiling happen only once, so what libraries do does not count.
        if "fotogen" in frame.f_globals.get("__name__", ""):
            # A wait for CP-SAT makes few calls.
            self.left -= 10_000 if frame.f_back.f_code.co_name == "interruptibly" else 1
        if self.left < -SOON:
            pytest.fail(f"still running, in {frame.f_code.co_qualname}")


@pytest.mark.parametrize("calls", [30_000, 150_000])
@pytest.mark.parametrize("name", JOBS)
def test_a_job_that_is_cancelled_midway_stops_and_writes_nothing(name, calls):
    cancel, before = AfterCalls(calls), sys.gettrace()
    sys.settrace(cancel.count)
    try:
        with pytest.raises(fotogen.CancelledError):
            JOBS[name](cancel=cancel)
    finally:
        sys.settrace(before)
    assert list(Path().iterdir()) == []
