"""How the store fails."""


class Unavailable(Exception):
    """The store cannot serve this now. A write may or may not have been made. The text is shown to callers."""

    def __init__(self, detail: str, cause: BaseException | None = None) -> None:
        super().__init__(detail)
        self.cause = cause
