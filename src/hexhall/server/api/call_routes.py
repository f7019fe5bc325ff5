"""A route for each row of `hexhall.calls` that has one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from inspect import Parameter, Signature, getdoc, isawaitable, iscoroutinefunction
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Body, Depends, Request, Response
from pydantic import BaseModel, ConfigDict, create_model
from pydantic.alias_generators import to_pascal

from hexhall.calls import ROUTED, CallSpec
from hexhall.groups import limits
from hexhall.learn.evaluations import Evaluation, Question
from hexhall.server.api.callers import Caller, Identity, count_command, count_study, run_throttled
from hexhall.server.api.messages import JsonAnswer
from hexhall.server.api.refusals import REFUSALS

_Answer = TypeVar("_Answer")

router = APIRouter(responses=REFUSALS)


@dataclass(frozen=True)
class _GuestsServer:
    """The `Server` and the `Bots` that a call is lent."""

    caller: Identity
    longest_name: int
    most_members: int = limits.MEMBERS

    async def search(self, game: str, function: Callable[..., _Answer], *arguments: Any) -> _Answer:
        services = self.caller.services
        with services.quotas.studying(self.caller.guest.id, self.caller.address):
            return await services.bots.study(game, function, *arguments)

    async def evaluate(self, record: dict[str, Any], question: Question) -> Evaluation:
        return await self.caller.evaluate(record, question)


async def _server(caller: Caller) -> _GuestsServer:
    return _GuestsServer(caller, caller.services.settings.max_name_length)


def model_of(name: str, parameters: Iterable[Parameter]) -> type[BaseModel]:
    """A JSON object with these parameters as its fields, and no others."""
    fields: dict[str, Any] = {
        one.name: (one.annotation, ... if one.default is one.empty else one.default)
        for one in parameters
    }
    return create_model(to_pascal(name), __config__=ConfigDict(extra="forbid"), **fields)


def _signature(spec: CallSpec) -> Signature:
    """FastAPI reads from this where each argument comes from, and how to validate it."""
    own, added = dict(spec.parameters), dict[str, Any](request=Request)
    if spec.body:
        added[spec.body] = Annotated[own.pop(spec.body).annotation, Body()]
    elif spec.method == "POST":
        fields = [own.pop(name) for name in spec.parameters if f"{{{name}}}" not in spec.path]
        added["_fields"] = model_of(f"{spec.name}_request", fields)
    if spec.lent:
        added[spec.lent] = Annotated[_GuestsServer, Depends(_server)]
    others = [
        Parameter(name, Parameter.KEYWORD_ONLY, annotation=kind) for name, kind in added.items()
    ]
    return Signature([*own.values(), *others])


def _add_route(spec: CallSpec) -> None:
    async def respond(request: Request, _fields: Any = (), **given: Any) -> Response:
        work = partial(spec.function, **given, **dict(_fields))
        answer = work() if iscoroutinefunction(work) else await run_throttled(request, work)
        return JsonAnswer(await answer if isawaitable(answer) else answer)

    respond.__signature__ = _signature(spec)  # type: ignore[attr-defined]
    router.add_api_route(
        spec.path,
        respond,
        methods=[spec.method],
        name=spec.name,
        description=getdoc(spec.function),
        response_model=spec.answer_type,
        dependencies=[Depends(count_command if spec.limit == "commands" else count_study)],
    )


for _spec in ROUTED:
    _add_route(_spec)
