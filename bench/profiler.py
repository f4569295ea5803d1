"""The `dicehall` command with a profiler that SIGUSR1 starts and SIGUSR2 stops.

It samples on the process's own CPU clock. A profiler that looks from outside, on the wall clock, finds a
process on a busy machine mostly where it was last preempted, which is in a system call.
"""

import json
import signal
import sys
from collections import Counter
from pathlib import Path
from types import CodeType, FrameType

from dicehall_service.cli.main import main

OUTPUT = "stacks.json"  # in the working folder
INTERVAL = 0.002

_stacks: Counter[tuple[CodeType, ...]] = Counter()


def _sample(number: int, frame: FrameType | None) -> None:
    if frame and frame.f_lineno == frame.f_code.co_firstlineno:
        frame = frame.f_back  # it has only just been called, so the time was its caller's
    stack = []
    while frame:
        stack.append(frame.f_code)
        frame = frame.f_back
    if stack:
        _stacks[tuple(stack)] += 1


def _stop(number: int, frame: FrameType | None) -> None:
    """Write each stack, innermost frame first, and how often it was seen."""
    signal.setitimer(signal.ITIMER_PROF, 0)
    seen = [
        ([(code.co_filename, code.co_qualname) for code in stack], samples)
        for stack, samples in _stacks.copy().items()
    ]
    partial = Path("partial")
    partial.write_text(json.dumps(seen), encoding="utf-8")
    partial.replace(OUTPUT)


if __name__ == "__main__":
    signal.signal(signal.SIGPROF, _sample)
    signal.signal(signal.SIGUSR1, lambda *_: signal.setitimer(signal.ITIMER_PROF, INTERVAL, INTERVAL))
    signal.signal(signal.SIGUSR2, _stop)
    sys.exit(main())
