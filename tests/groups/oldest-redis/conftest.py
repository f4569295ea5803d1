"""Every Redis that these tests start is Debian's 7.0, the oldest that is supported."""

import os
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
TOOLS = Path(os.environ.get("DICEHALL_TOOLS") or CACHE / "dicehall" / "tools")

os.environ["PATH"] = f"{TOOLS / 'redis-7.0' / 'usr' / 'bin'}{os.pathsep}{os.environ['PATH']}"
