"""Who is calling, which comes from the token alone."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from hexhall.learn.evaluations import Evaluation, Question
from hexhall.rooms import Guest
from hexhall.server.ops.quotas import address_of
from hexhall.server.review.evaluator import Asker
from hexhall.server.services import Services

_Answer = TypeVar("_Answer")

_BEARER = HTTPBearer(auto_error=False)


@dataclass(frozen=True, slots=True)
class Identity:
    """A request's guest, and the address that limits count it under."""

    services: Services
    guest: Guest
    token: str
    address: str

    async def evaluate(self, record: dict[str, Any], question: Question) -> Evaluation:
        asker = Asker(self.guest.id, self.address)
        with self.services.quotas.studying(*asker):
            return await self.services.evaluator.evaluate(record, question, asker)


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def identify(request: Request) -> Identity:
    """Raises ApiError unless the request has a guest's token."""
    return await _identify(request, await _BEARER(request))


async def _identify(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
) -> Identity:
    services, token = services_of(request), bearer.credentials if bearer else ""
    return Identity(
        services, await services.guests.identify(token), token, address_of(request.scope)
    )


#: As a route's parameter, this also puts the token in the API's description.
Caller = Annotated[Identity, Depends(_identify)]


async def count_command(caller: Caller) -> Identity:
    caller.services.quotas.commands_by_guest.spend(caller.guest.id)
    return caller


#: A caller whose request counts against their limit of commands.
CountedCaller = Annotated[Identity, Depends(count_command)]


async def optional_guest(request: Request) -> str | None:
    """For a route that anyone may ask: the guest's id, if the request has a token that works."""
    bearer = await _BEARER(request)
    guest = await services_of(request).guests.find(bearer.credentials) if bearer else None
    return guest.id if guest else None


async def run_throttled(
    request: Request, function: Callable[..., _Answer], *arguments: Any
) -> _Answer:
    """Runs work that would hold up the event loop on another thread. Addresses take turns."""
    return await services_of(request).throttled.run(address_of(request), function, *arguments)


async def count_study(request: Request) -> None:
    """Counts a request for a lesson, a position or a finished game, which needs no token."""
    services_of(request).quotas.studies_by_address.spend(address_of(request))
