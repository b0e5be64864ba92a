"""Schemathesis against a real server: no server error, and every answer as OpenAPI describes it."""

import hypothesis
import pytest
import schemathesis
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support.clock import let_time_pass
from tests.support.server import Server, bearer

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
UNO, DOS, OPEN = {"name": "Uno"}, {"name": "Dos"}, {"open": True}


@pytest.fixture
def server(tmp_path, db):
    with Server(tmp_path, db=db, max_tables_per_minute=10**6) as server:
        yield server


@pytest.mark.fuzz
def test_no_request_gets_a_server_error_or_an_undescribed_answer(server):
    schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
    finished = server.create(seed=1)
    finished.finish()
    answered = set()
    for result in schema.get_all_operations():
        explore(server, result.ok(), finished, answered)
    # Random ids alone would meet nothing but 404s.
    assert answered == {result.ok().label for result in schema.get_all_operations()}
    assert "ERROR" not in server.log


def explore(server, operation, finished, answered):
    tables = [None, finished, server.create([UNO, OPEN]), server.create(seed=1)]

    def send(case, table):
        if table and "id" in (case.path_parameters or {}):
            case.path_parameters["id"] = table.id
        response = case.call_and_validate(headers=bearer(table and table.token), checks=CHECKS)
        if response.status_code < 300:
            answered.add(operation.label)

    # Any text is a well-formed id, so an operation with no other input cannot be malformed.
    can_be_malformed = operation.body or operation.query
    for mode in schemathesis.GenerationMode if can_be_malformed else [schemathesis.GenerationMode.POSITIVE]:

        @hypothesis.settings(
            max_examples=15,
            deadline=None,
            derandomize=True,
            database=None,
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(case=operation.as_strategy(generation_mode=mode))
        def fuzz(case):
            for table in tables if "{id}" in operation.path else [None]:
                send(case, table)

        fuzz()

    if operation.path.endswith("/overdue"):
        table = server.create(seed=1, turn_seconds=30)
        let_time_pass(server.settings["db"], 30)
        send(operation.Case(path_parameters={"id": 0}, body={"version": 1}), table)
    table = server.create([UNO, OPEN]) if operation.path.endswith("/seats") else server.create(seed=1)
    if table.get()["status"] == "playing":
        table.play(table.get()["legal_moves"][0])
    state = table.get()
    bodies = {
        "tables": {"seats": [UNO, DOS]},
        "seats": {"invite": table.invite, "name": "Dos"},
        "moves": {"version": state["version"], "moves": state["legal_moves"][:1]},
        "chat": {"text": "Hola"} if operation.method.upper() == "POST" else None,
        "undo": {"version": state["version"]},
    }
    body = bodies.get(operation.path.rpartition("/")[2])
    parameters = {name: 0 for name in ("id", "seat") if f"{{{name}}}" in operation.path}
    send(operation.Case(path_parameters=parameters, **({"body": body} if body else {})), table)
