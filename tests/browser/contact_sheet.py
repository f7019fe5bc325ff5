"""The tour's screenshots on one page, for a person to look over."""

import base64
import fcntl
import io
import json
import shutil
from collections import defaultdict
from contextlib import contextmanager
from html import escape

from PIL import Image, ImageDraw

RED = "#e0002a"
#: A thumbnail fits in a square with this side.
THUMBNAIL = 400
STYLE = f"""
body {{ font: 14px system-ui; margin: 16px; background: #ddd }}
section {{ display: flex; gap: 12px; align-items: start; width: max-content;
  content-visibility: auto; contain-intrinsic-height: auto {THUMBNAIL}px }}
figure {{ margin: 0; width: min-content }}
img {{ border: 3px solid #fff }}
figure:has(li) img {{ border-color: {RED} }}
ol, nav a {{ color: {RED}; overflow-wrap: anywhere }}
"""


def marked(jpeg, faults):
    """The picture with a numbered box round each fault."""
    picture = Image.open(io.BytesIO(jpeg))
    pen = ImageDraw.Draw(picture)
    for number, (_, box) in enumerate(faults, 1):
        if box:
            left, top, right, bottom = box
            pen.rectangle((left - 3, top - 3, right + 3, bottom + 3), outline=RED, width=2)
            pen.text((left - 3, max(0, top - 15)), str(number), RED, font_size=11)
    return encoded(picture, quality=90)


def encoded(picture, quality):
    picture.save(file := io.BytesIO(), "JPEG", quality=quality)
    return file.getvalue()


def thumbnail(jpeg):
    picture = Image.open(io.BytesIO(jpeg))
    picture.thumbnail((THUMBNAIL, THUMBNAIL), Image.Resampling.BILINEAR, reducing_gap=1)
    return base64.b64encode(encoded(picture, quality=70)).decode()


def figure(shot):
    faults = "".join(f"<li>{escape(says)}" for says in shot["faults"])
    return (
        f'<figure><figcaption>{shot["size"]}</figcaption><a href="{shot["file"]}">'
        f'<img alt="{shot["row"]}" src="data:image/jpeg;base64,{shot["thumbnail"]}"></a>'
        f"<ol>{faults}</ol></figure>"
    )


def page_of(shots):
    rows = defaultdict(list)
    for shot in shots:
        rows[shot["row"]].append(shot)
    faulty = sorted({shot["row"] for shot in shots if shot["faults"]})
    links = ", ".join(f'<a href="#{name}">{name}</a>' for name in faulty)
    sections = [
        f'<h2 id="{name}">{name}</h2><section>{"".join(map(figure, row))}</section>'
        for name, row in sorted(rows.items())
    ]
    return (
        f'<!doctype html><meta charset="utf-8"><title>Contact sheet</title><style>{STYLE}</style>'
        f"<h1>{len(shots)} pictures</h1><nav>With faults: {links or 'none'}</nav>"
        + "\n".join(sections)
    )


class Sheet:
    """One process's share of `index.html` in `folder`, which holds the latest run and no other.

    The processes of a run pool their shares in `ledger`, a file that is new with each run.
    """

    def __init__(self, folder, ledger):
        self.folder, self.ledger, self.shots = folder, ledger, []
        with self._ledger() as lines:
            if not lines.tell():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                print("[]", file=lines)

    @contextmanager
    def _ledger(self):
        with self.ledger.open("a+") as lines:
            fcntl.flock(lines, fcntl.LOCK_EX)
            lines.seek(0, io.SEEK_END)
            yield lines

    def add(self, row, size, picture):
        """Gives the path of the picture at its full size."""
        jpeg = marked(picture.jpeg, picture.faults) if picture.faults else picture.jpeg
        file = self.folder / f"{row}-{size.replace(' ', '-')}.jpg"
        file.write_bytes(jpeg)
        shot = {"row": row, "size": size, "file": file.name, "thumbnail": thumbnail(jpeg)}
        self.shots.append(shot | {"faults": [says for says, _ in picture.faults]})
        return file

    def write(self):
        with self._ledger() as lines:
            print(json.dumps(self.shots), file=lines)
            self.shots = []
            lines.seek(0)
            shots = [shot for line in lines for shot in json.loads(line)]
            (self.folder / "index.html").write_text(page_of(shots), encoding="utf-8")
