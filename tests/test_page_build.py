"""What goes into the page when the package is built."""

import json
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


def test_the_pages_libraries_are_installed_at_their_pinned_versions():
    asked = [line for line in WheelBuilder(str(ROOT)).config.dependencies if "==" in line]
    assert set(asked) <= set((ROOT / "constraints.txt").read_text().splitlines())
    packed = json.loads((ROOT / "web/package.json").read_text())["pythonLibraries"]
    names = [line.partition("==")[0].replace("_", "-") for line in asked]
    assert names == packed
