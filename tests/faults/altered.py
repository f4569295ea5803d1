"""`dicehall serve`, altered in one way that a test needs: `python altered.py ALTERATION`."""

import sys

from dicehall_service import cli
from dicehall_service.store import link, script

COMPARE = "redis.call('GETRANGE', game, '0', '7') == nonce"


def without_compare():
    """Commits write whatever the game has become since it was read."""
    read = script._read
    assert read("commit").count(COMPARE) == 1
    assert not script.SOURCES, "too late: the scripts have been read"
    script._read = lambda name: read(name).replace(COMPARE, "true") if name == "commit" else read(name)


def patient():
    """The link waits for a reply as long as a slow test takes."""
    link.ANSWER_SECONDS = 120


def command(alteration):
    return (sys.executable, "-P", __file__, alteration.__name__)


if __name__ == "__main__":
    globals()[sys.argv[1]]()
    sys.argv[1] = "serve"
    sys.exit(cli.main())
