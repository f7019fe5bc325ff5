"""How a call is declared, and what is lent to one."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from inspect import Parameter, signature
from typing import Any, Literal, Protocol, TypeVar, get_args, get_origin

from hexhall.learn.evaluations import Evaluation, Question

_Answer = TypeVar("_Answer")
_Function = TypeVar("_Function", bound=Callable[..., Any])

Limit = Literal["studies", "commands"]


class Server(Protocol):
    """What only a server has. A call takes it as `server`."""

    @property
    def longest_name(self) -> int: ...

    @property
    def most_members(self) -> int: ...


class Bots(Protocol):
    """The compiled engines, of a server or of a device. A call takes them as `bots`."""

    async def search(self, game: str, function: Callable[..., _Answer], *arguments: Any) -> _Answer:
        """Runs a function that uses the game's kernels."""

    async def evaluate(self, record: dict[str, Any], question: Question) -> Evaluation: ...


@dataclass(frozen=True)
class CallSpec:
    """A row of `CALLS`. `call` says what the fields mean."""

    name: str
    function: Callable[..., Any]
    method: str
    path: str
    body: str | None
    max_bytes: int | None
    limit: Limit
    #: What the caller gives, which is all but what is lent.
    parameters: dict[str, Parameter]
    answer_type: Any
    #: The parameter that is lent, if one is.
    lent: str | None

    @property
    def needs_token(self) -> bool:
        """What a server lends acts for a guest."""
        return self.lent is not None

    @property
    def needs_server(self) -> bool:
        return self.lent == "server"


CALLS: dict[str, CallSpec] = {}


def call(
    route: str = "",
    *,
    body: str | None = None,
    max_bytes: int | None = None,
    limit: Limit = "studies",
) -> Callable[[_Function], _Function]:
    """Adds a function to `CALLS` under its own name. Its docstring describes its route.

    `route` is such as `POST /api/things/{name}`. With none, only a device has the call.
    The parameters that the path does not name are the query of a GET, or the fields of a POST's
    JSON object. If `body` names one, that is the whole body, and the others are the query.
    `max_bytes` replaces the usual cap on a body. `limit` is the rate limit that a request counts
    against: `studies`, an address's work on lessons and positions, or a guest's `commands`.

    A server runs a plain function on its `ThrottledThread`, and an `async` one on its event loop.
    A plain function may end in `bots.search`, and is then annotated `T | Awaitable[T]`.
    """

    def declare(function: _Function) -> _Function:
        name, declared = function.__name__, signature(function)
        if name in CALLS:
            raise ValueError(f"there is already a call named {name}")
        method, _, path = route.partition(" ")
        parameters, answer = dict(declared.parameters), declared.return_annotation
        lent = next((one for one in ("server", "bots") if parameters.pop(one, None)), None)
        if any(get_origin(one) is Awaitable for one in get_args(answer)):
            answer = get_args(answer)[0]
        CALLS[name] = CallSpec(
            name, function, method, path, body, max_bytes, limit, parameters, answer, lent
        )
        return function

    return declare
