"""A client for the Dicehall service. `api` and `models` are generated from its OpenAPI document."""

# In an editable install, the generated half of this package lies in another folder.
__path__ = __import__("pkgutil").extend_path(__path__, __name__)

from .helper import DicehallClient, DicehallError, ProblemError, UnreachableError

__all__ = ["DicehallClient", "DicehallError", "ProblemError", "UnreachableError"]
