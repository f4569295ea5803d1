"""Why a request fails. `api.problems` turns these into replies."""

from dicehall_engine import GameState, Refusal


class Problem(Exception):
    def __init__(self, code: str, detail: str, retry_after: int | None = None) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail
        self.retry_after = retry_after


class InvalidParameter(Problem):
    """A header, or a value of the path or the query."""

    def __init__(self, parameter: str, detail: str) -> None:
        super().__init__("invalid_request", detail)
        self.parameter = parameter


class Refused(Problem):
    """The engine's refusal, with the game that it was judged against."""

    def __init__(self, refusal: Refusal, game: GameState) -> None:
        super().__init__(refusal.code, refusal.detail)
        self.game = game


def game_not_found() -> Problem:
    return Problem("game_not_found", "No game has this id. It may have expired or been deleted.")
