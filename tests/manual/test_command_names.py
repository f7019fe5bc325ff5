"""The commands, options, settings, engine commands and record keys that the manual names."""

import json
import re
import shlex

import pytest
from typer.main import get_command

from hexhall import Record, read_record, write_record
from hexhall.cli import app
from hexhall.server.settings import Settings
from tests.live import run_forked
from tests.manual.pages import MANUAL, code_in
from tests.released.stored import RECORDS

COMMANDS = get_command(app).commands
#: By page, whose options it speaks of. Any other's are those of `serve`.
SUBJECTS = {
    "arena": ["arena"],
    "engines": ["engine", "solve"],
    "learning": ["polyhex"],
    "records": ["show"],
    "strength": ["arena", "engine"],
}
#: These sections give the options of benchmarks.
_MEASUREMENTS = {"Measured load", "Tricks"}
_MOHEX = {"--config"}
SETTINGS = [row for head in ("Name", "Limit") for row in MANUAL["hosting"].rows(head)]


def options_of(*commands):
    return {"--help", *(flag for one in commands for given in one.params for flag in given.opts)}


def options_in(text):
    return set(re.findall(r"(?<!\S)--[a-z-]+", text))


@pytest.mark.parametrize("page", [page for page in MANUAL if page != "training"])
def test_a_page_names_commands_and_options_that_there_are(page):
    known = options_of(*(COMMANDS[name] for name in SUBJECTS.get(page, ["serve"]))) | _MOHEX
    for heading in MANUAL[page].prose.keys() - _MEASUREMENTS:
        for span in MANUAL[page].code(heading):
            if command := re.match(r"hexhall ([a-z]+)", span):
                assert options_in(span) <= options_of(COMMANDS[command[1]])
            elif span.startswith("--"):
                assert options_in(span) <= known


def test_the_trainer_has_the_steps_and_options_that_are_named():
    from training.__main__ import app

    page, games = MANUAL["training"], get_command(app).commands
    for heading, game in (("Hex", games["hex"]), ("Prism Hex", games["prism"])):
        assert code_in(step for step, *_ in page.rows("Step")) == list(game.commands)
        assert options_in(" ".join(page.code(heading))) <= options_of(*game.commands.values())


def test_every_command_is_in_the_manual():
    shown = [span for page in MANUAL.values() for span in page.code()]
    shown += [block.text for page in MANUAL.values() for block in page.blocks]
    assert set(COMMANDS) <= set(re.findall(r"hexhall (\w+)", " ".join(shown)))


def test_the_settings_are_those_that_are_listed_with_their_defaults():
    def default(field):
        is_plain = field.default_factory is None and field.default is not None
        return str(field.default).lower().removesuffix(".0") if is_plain else ""

    fields = {name.upper(): default(field) for name, field in Settings.model_fields.items()}
    # The bots read this one themselves.
    assert {name.code[0]: value.text for name, value, *_ in SETTINGS} == fields | {"CACHE": ""}


def test_a_variable_gives_each_setting(monkeypatch):
    given = {name.code[0]: value.text for name, value, *_ in SETTINGS if value.text}
    for name, value in given.items():
        monkeypatch.setenv(f"HEXHALL_{name}", value)
    assert {name.lower() for name in given} <= Settings().model_fields_set


def test_the_first_seven_settings_are_the_options_of_serve():
    options = {f"--{name.code[0].lower().replace('_', '-')}" for name, *_ in SETTINGS[:7]}
    assert options | {"--help"} == options_of(COMMANDS["serve"])


def test_a_setting_that_is_named_anywhere_is_listed():
    spans = [span for page in MANUAL.values() for span in page.code()]
    spans += [block.text for page in MANUAL.values() for block in page.blocks]
    named = set(re.findall(r"HEXHALL_([A-Z_]+)", " ".join(spans))) - {"NAME"}
    named |= {span for span in MANUAL["hosting"].code() if re.fullmatch("(?!HEXHALL)[A-Z_]+", span)}
    assert named <= {name.code[0] for name, *_ in SETTINGS}


def test_the_metrics_that_are_listed_are_served(serve):
    server = serve(metrics_port=0)
    assert server.http.get("/api/rooms").status_code == 401
    port = re.search(r"Metrics are on port (\d+)", server.log)[1]
    served = re.findall(r"# TYPE hexhall_(\w+)", server.http.get(f"http://127.0.0.1:{port}").text)
    assert set(code_in(names for names, _ in MANUAL["crowds"].rows("`hexhall_…`"))) <= set(served)


def replies(shell, game, lines):
    said = shell.run(f"printf '%s\\n' {shlex.join(lines)} | hexhall engine {game}")
    return [reply.strip() for reply in said.split("\n\n")[:-1]]


@pytest.mark.parametrize(
    ("game", "table", "words"),
    [
        ("hex", "Hex", {"N": "3", "COLOUR": "black", "MOVE": "b2", "0|1": "1"}),
        ("prism", "Prism Hex", {"N": "4", "COLOUR": "1", "MOVE": "f12"}),
    ],
)
def test_an_engine_obeys_each_command_that_is_listed(game, table, words, shell):
    page = MANUAL["engines"]
    words = words | {"MAIN": "60", "PERIOD": "5", "STONES": "1", "SECONDS": "30"}
    forms = [form.code[0] for head in ("Time, in both games", table) for form, _ in page.rows(head)]
    lines = [
        " ".join(words.get(word.strip("[]"), word) for word in form.split())
        for form in forms
        if not form.startswith("#")
    ]
    # In Prism Hex a colour moves only on its turn.
    script = [part for line in lines for part in ("clear_board", line)]
    *answers, commands = replies(shell, game, [*script, "list_commands"])
    assert [(line, a) for line, a in zip(script, answers, strict=True) if a[0] != "="] == []
    (shared,) = [one for one in page.passages() if one.text.startswith("Both games have")]
    assert set(shared.code) - {"set_players"} <= set(commands.split())


def test_an_engine_fails_with_the_texts_that_are_listed(shell):
    (texts,) = [one.code for one in MANUAL["engines"].passages() if one.text.startswith("Failures")]
    lines = ["dance", "play", "boardsize 1", "play black s19", "undo"]
    assert replies(shell, "hex", lines) == [f"? {text}" for text in dict.fromkeys(texts)]


def test_show_writes_each_format_that_is_listed():
    (said,) = [one.code for one in MANUAL["records"].passages() if "--format" in one.code]
    forms = said[said.index("--format") + 1 :]
    written = [run_forked("show", "d4", "--format", form) for form in forms]
    assert {result.returncode for result in written} == {0}
    assert len({result.stdout for result in written}) == len(forms) > 1


def test_a_record_keeps_each_key_that_is_listed_and_each_value_that_is_shown():
    stored = [line for path in RECORDS for line in path.read_text().splitlines()]
    written = {key for line in stored for key in json.loads(write_record(read_record(line)))}
    game, rows = Record.new("prism", {"players": 2}), MANUAL["records"].rows("Key")
    for _ in range(16):
        game = game.play(game.position.legal_moves()[0])
    for keys, said in rows:
        for shown in (span for span in said.code if span.startswith(("[", "{"))):
            base = Record.new("hex") if "increment" in shown else game
            field = {keys.code[0]: json.loads(shown)}
            given = json.dumps(json.loads(write_record(base)) | {"format": 3} | field)
            assert field.items() <= json.loads(write_record(read_record(given))).items()
            written |= set(field)
    assert set(code_in(keys for keys, _ in rows)) == written


@pytest.mark.parametrize(("size", "column"), [(7, 2), (11, 3)])
def test_a_head_start_has_the_stones_that_are_listed(size, column):
    cells = [row[column].text for row in MANUAL["records"].rows("Stone") if row[column].text]
    for count in range(1, len(cells) + 1):
        start = Record.new("hex", {"size": size}, handicap=[0, count]).start
        assert start.stones("black") == sorted(cells[:count])
