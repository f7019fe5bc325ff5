"""A pytest plugin that gathers the tour's screenshots on one sheet, for a person to look over.

A test saves its pictures with the `album` fixture. They are named in its report, so that under
xdist they reach the one process that writes the sheet.
"""

import base64
import io
import shutil
from collections import defaultdict
from html import escape
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

FOLDER = "contact-sheet"
RED = "#e0002a"
#: A thumbnail fits in a square with this side.
THUMBNAIL = 400
ROWS_PER_PNG = 4
STYLE = f"""
body {{ font: 14px system-ui; margin: 16px; background: #ddd }}
section {{ display: flex; gap: 12px; align-items: start; content-visibility: auto;
  contain-intrinsic-height: auto {THUMBNAIL}px; width: max-content }}
figure {{ margin: 0; width: min-content }}
img {{ border: 3px solid #fff }}
.faulty img {{ border-color: {RED} }}
ol, nav a {{ color: {RED}; overflow-wrap: anywhere }}
"""


def marked(png, faults):
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    pen = ImageDraw.Draw(picture)
    for number, (_, box) in enumerate(faults, 1):
        if box:
            left, top, right, bottom = box
            pen.rectangle((left - 3, top - 3, right + 3, bottom + 3), outline=RED, width=2)
            pen.text((left - 3, max(0, top - 15)), str(number), RED, font_size=11)
    return picture


@pytest.fixture
def album(request, tmp_path_factory):
    """Adds a picture to the sheet, and gives the path that it will have."""
    folder = tmp_path_factory.mktemp("album")

    def add(part, screen, language, size, png, faults):
        stem = "-".join([screen, language, size.replace(" ", "-")])
        file, picture = folder / f"{stem}.png", marked(png, faults)
        if faults:
            picture.save(file, compress_level=1)
        else:
            file.write_bytes(png)
        picture.thumbnail((THUMBNAIL, THUMBNAIL), Image.Resampling.BOX)
        picture.save(file.with_suffix(".jpg"), quality=70)
        shot = {"part": part, "screen": screen, "language": language, "size": size}
        shot |= {"file": str(file), "faults": [says for says, _ in faults]}
        request.node.user_properties.append(("shot", shot))
        return f"{FOLDER}/screens/{file.name}"

    return add


def figure(shot):
    thumbnail = base64.b64encode(shot["thumbnail"]).decode()
    faults = "".join(f"<li>{escape(says)}" for says in shot["faults"])
    return (
        f'<figure class="{"faulty" if faults else ""}"><figcaption>{shot["size"]}</figcaption>'
        f'<a href="screens/{Path(shot["file"]).name}">'
        f'<img alt="{shot["screen"]}" src="data:image/jpeg;base64,{thumbnail}"></a>'
        f"<ol>{faults}</ol></figure>"
    )


def page_of(rows):
    links, sections = [], []
    for (part, screen, language), shots in rows.items():
        name = f"{screen}-{language}"
        if any(shot["faults"] for shot in shots):
            links.append(f'<a href="#{name}">{name}</a>')
        figures = "".join(map(figure, shots))
        sections.append(f'<h2 id="{name}">{part}: {name}</h2><section>{figures}</section>')
    return (
        f'<!doctype html><meta charset="utf-8"><title>Contact sheet</title><style>{STYLE}</style>'
        f"<h1>Contact sheet</h1><nav>With faults: {', '.join(links) or 'none'}</nav>"
        + "\n".join(sections)
    )


def montage(rows):
    """Some rows of the sheet as one picture. It shows each size once."""
    gap, label = 8, 30
    firsts = [[shot for shot in shots if "scrolled" not in shot["size"]] for shots in rows]
    drawn = [[(shot, Image.open(io.BytesIO(shot["thumbnail"]))) for shot in row] for row in firsts]
    width = gap + max(sum(picture.width + gap for _, picture in row) for row in drawn)
    sheet = Image.new("RGB", (width, len(rows) * (THUMBNAIL + label + gap)), "#ddd")
    pen = ImageDraw.Draw(sheet)
    for number, row in enumerate(drawn):
        left, top = gap, number * (THUMBNAIL + label + gap)
        for shot, picture in row:
            caption = f"{shot['screen']}, {shot['language']}\n{shot['size']}"
            pen.text((left, top), caption, RED if shot["faults"] else "black", font_size=12)
            sheet.paste(picture, (left, top + label))
            left += picture.width + gap
    return sheet


class Sheet:
    def __init__(self, folder):
        self.folder, self.shots = folder, []

    def pytest_runtest_logreport(self, report):
        shots = [value for name, value in report.user_properties if name == "shot"]
        if report.when != "call" or not shots:
            return
        if not self.shots:
            shutil.rmtree(self.folder, ignore_errors=True)
            (self.folder / "screens").mkdir(parents=True)
        for shot in shots:
            file = Path(shutil.copy(shot["file"], self.folder / "screens"))
            thumbnail = Path(shot["file"]).with_suffix(".jpg").read_bytes()
            self.shots.append(shot | {"file": file, "thumbnail": thumbnail})

    def rows(self):
        """A row for each screen and language, in the same order however the tests were spread."""
        rows = defaultdict(list)
        for shot in sorted(self.shots, key=lambda shot: shot["size"]):
            rows[shot["part"], shot["screen"], shot["language"]].append(shot)
        return dict(sorted(rows.items()))

    def pytest_terminal_summary(self, terminalreporter):
        if not self.shots:
            return
        rows, parts = self.rows(), defaultdict(list)
        (self.folder / "index.html").write_text(page_of(rows), encoding="utf-8")
        for (part, *_), shots in rows.items():
            parts[part].append(shots)
        for part, its_rows in parts.items():
            for number, start in enumerate(range(0, len(its_rows), ROWS_PER_PNG), 1):
                sheet = montage(its_rows[start : start + ROWS_PER_PNG])
                sheet.save(self.folder / f"{part}-{number}.png", compress_level=1)
        faulty = sum(bool(shot["faults"]) for shot in self.shots)
        terminalreporter.write_line(
            f"Contact sheet: {self.folder / 'index.html'} "
            f"({len(self.shots)} pictures, {faulty} with faults)"
        )


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Sheet(config.rootpath / FOLDER))
