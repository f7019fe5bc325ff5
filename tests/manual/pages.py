"""The manual, read into its fenced blocks, its tables' rows and its spans of code."""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
#: These are for whoever changes hexhall, and promise its users nothing.
_FOR_DEVELOPERS = {"architecture", "development"}


class Block(NamedTuple):
    page: str
    language: str
    text: str


class Passage(NamedTuple):
    """A paragraph or a table's cell."""

    text: str
    code: list[str]


class Page:
    def __init__(self, path):
        self.blocks = []
        #: By heading, the paragraphs.
        self.prose = {}
        #: Each a heading, the first cell of the table's head, and the row's own cells.
        self._rows = []
        tokens = MarkdownIt().enable("table").parse(path.read_text())
        heading, head = "", []
        for before, token in pairwise(tokens):
            if token.type == "fence":
                self.blocks.append(Block(path.stem, token.info, token.content))
            elif token.type == "thead_open":
                head = []
            elif token.type == "td_open" and before.type == "tr_open":
                self._rows.append((heading, head[0], []))
            elif token.type == "inline":
                code = [part.content for part in token.children if part.type == "code_inline"]
                passage = Passage(token.content.replace("\n", " "), code)
                if before.type == "heading_open":
                    heading = passage.text
                elif before.type == "th_open":
                    head.append(passage.text)
                elif before.type == "td_open":
                    self._rows[-1][2].append(passage)
                self.prose.setdefault(heading, [])
                if before.type == "paragraph_open":
                    self.prose[heading].append(passage)

    def rows(self, head, heading=None):
        """Those of the tables whose head begins with this cell."""
        found = [row for at, first, row in self._rows if first == head and heading in (None, at)]
        assert found, f"no table begins with {head}"
        return found

    def passages(self, heading=None):
        headings = list(self.prose) if heading is None else [heading]
        cells = [cell for at, _, row in self._rows if at in headings for cell in row]
        return [paragraph for at in headings for paragraph in self.prose[at]] + cells

    def code(self, heading=None):
        return code_in(self.passages(heading))


def code_in(passages):
    return list(dict.fromkeys(span for passage in passages for span in passage.code))


MANUAL = {
    path.stem: Page(path)
    for path in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
    if path.stem not in _FOR_DEVELOPERS
}
