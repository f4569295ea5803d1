"""The profile sorts its samples by paths. If a file moves, its samples would silently count for another part."""

import sys
from pathlib import Path

import pytest

from bench.sampling import PARTS


@pytest.mark.parametrize("path", PARTS)
def test_each_path_exists(path):
    assert any((Path(folder) / path.lstrip("/")).exists() for folder in sys.path)
