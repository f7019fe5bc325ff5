"""How the server says no."""

from collections.abc import Mapping


class ApiError(Exception):
    """A refusal with its HTTP status. `code` is for programs, and the message for people."""

    def __init__(
        self,
        status: int,
        code: str,
        message: str,
        headers: Mapping[str, str] | None = None,
        **details: object,
    ) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.headers = headers
        self.details = details
