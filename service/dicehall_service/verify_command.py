"""`dicehall verify FILE`: check a finished game's record, with no server."""

import sys
from pathlib import Path

from dicehall_engine import verify_record

# Several times the longest game, indented and in UTF-16.
_MOST_BYTES = 128 * 2**20


def run(path: str) -> int:
    """Print the verdict on the record in a file, or on standard input for "-", and give the exit status."""
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
    except OSError as error:
        return _fail(f"Cannot read {path!r}: {error.strerror}.")
    if len(content) > _MOST_BYTES:
        return _fail("Not a game record: it is larger than any game.")
    verdict = verify_record(content)
    if not verdict.ok:
        return _fail(verdict.summary)
    print(_printable("\n".join((verdict.summary, *verdict.notes)), sys.stdout.encoding))
    return 0


def _fail(line: str) -> int:
    print(line, file=sys.stderr)
    return 1


def _printable(text: str, encoding: str) -> str:
    return text.encode(encoding, "backslashreplace").decode(encoding)
