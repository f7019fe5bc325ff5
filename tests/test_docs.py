"""The manual's links lead somewhere, and its READMEs agree. `tests/manual` runs its examples."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text() for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    prose = re.sub(r"```.*?```", "", PAGES[path], flags=re.DOTALL)
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        linked = (path.parent / target).resolve() if target else path
        assert linked.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", PAGES[linked], re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


def test_both_readmes_have_the_same_points_figures_and_links_to_every_page():
    def outline(text):
        figures = set(re.findall(r"(?<![\d,.])\d[\d,.]+\d|\d\d", text))
        return text.count("\n- **"), figures, re.findall(r"\]\((docs/[^)]*)", text)

    english, korean = (outline(PAGES[ROOT / name]) for name in ("README.md", "README.ko.md"))
    assert english == korean
    assert {f"docs/{path.name}" for path in ROOT.glob("docs/*.md")} <= set(english[2])
