"""The manual's commands run, and it lists what there is. Its Python examples run as doctests."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from hexhall.server.app import describe_api
from hexhall.server.settings import Settings
from tests.released.surface import MEMBERS, MODULES

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text() for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))}
EXAMPLES = [
    example.partition("\n")[::2]
    for text in PAGES.values()
    for block in re.findall(r"```console\n(.*?)```", text, re.DOTALL)
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]
]


def page(name):
    return PAGES[ROOT / f"docs/{name}.md"]


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_a_command_prints_what_the_manual_shows(command, shown, tmp_path):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    said = subprocess.run(
        command,
        shell=True,
        cwd=tmp_path,
        env=os.environ | {"PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ).stdout
    assert [line.rstrip() for line in said.rstrip().splitlines()] == shown.splitlines()


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    prose = re.sub(r"```.*?```", "", PAGES[path], flags=re.DOTALL)
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        linked = (path.parent / target).resolve() if target else path
        assert linked.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", PAGES[linked], re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


def test_every_public_name_is_listed():
    names = {name for module in MODULES for name in module.__all__}
    names |= set(" ".join(MEMBERS.values()).split())
    assert names - set(re.findall(r"`(\w+)", page("library"))) == set()


def test_every_setting_is_listed_with_its_default():
    listed = dict(re.findall(r"^\| `([A-Z_]+)` \|([^|]*)\|", page("hosting"), re.MULTILINE))
    for name, field in Settings.model_fields.items():
        is_plain = field.default_factory is None and field.default is not None
        shown = str(field.default).lower().removesuffix(".0") if is_plain else ""
        assert listed[name.upper()].strip() == shown, name


def test_every_route_is_listed():
    def bare(route):
        return re.sub(r"/(\{\w+\}|[A-Z]+)", "/*", route)

    paths = describe_api()["paths"]
    routes = {bare(f"{method.upper()} {path}") for path in paths for method in paths[path]}
    listed = re.findall(r"`((?:GET|POST|PUT|PATCH|DELETE) [^`?]+)", page("http"))
    assert routes == set(map(bare, listed))


def test_both_readmes_have_the_same_points_figures_and_links_to_every_page():
    def outline(text):
        figures = set(re.findall(r"(?<![\d,.])\d[\d,.]+\d|\d\d", text))
        return text.count("\n- **"), figures, re.findall(r"\]\((docs/[^)]*)", text)

    english, korean = (outline(PAGES[ROOT / name]) for name in ("README.md", "README.ko.md"))
    assert english == korean
    assert {f"docs/{path.name}" for path in ROOT.glob("docs/*.md")} <= set(english[2])
