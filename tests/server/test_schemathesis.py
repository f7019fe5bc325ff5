"""Requests made up from the API's own description get no 5xx."""

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from tests.tiers import by_tier

pytestmark = pytest.mark.timeout(900)

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.mark.parametrize("mode", GenerationMode)
def test_no_request_breaks_the_server(serve, mode):
    server = serve(commands_per_guest_per_second=10_000, wrong_codes_per_guest_per_minute=10_000)
    api = schemathesis.openapi.from_url(f"{server.url}/api/openapi.json")
    guest = server.guest()
    headers = {"Authorization": f"Bearer {guest.token}"}
    # Real codes too, so that commands get past the door.
    lobby = guest.room("prism", ["me", "open", "bot:easy"])
    codes = st.sampled_from([lobby, guest.game(options={"undo": True}, online=True), None])
    statuses, group = set(), guest.found()
    for name in "abc":
        server.guest().tell_group(group, "join", name=name)

    def examine(operation):
        is_groups = "groups" in operation.path and operation.method != "delete"
        is_command = operation.path.endswith("commands")

        @settings(max_examples=by_tier(90, 300) if is_command else by_tier(6, 40))
        @given(operation.as_strategy(generation_mode=mode), codes)
        def send(case, code):
            if code and "code" in (case.path_parameters or {}):
                case.path_parameters["code"] = group if is_groups else code
            statuses.add(case.call_and_validate(headers=headers, checks=CHECKS).status_code)

        send()

    for operation in (result.ok() for result in api.get_all_operations()):
        if mode is GenerationMode.POSITIVE or len(operation.body):
            examine(operation)
    assert statuses >= ({200, 404, 409, 422} if mode is GenerationMode.POSITIVE else {422})
