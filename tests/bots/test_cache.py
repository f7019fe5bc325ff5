"""The kernels' cache. A one-line kernel stands in for a game's, which take a minute to compile."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

import grimp
import pytest

import hexhall
from hexhall.bots import prepare
from hexhall.bots.native import cache
from hexhall.bots.native.sources import sources_of
from hexhall.games import GAMES

TINY = """
import sys
from hexhall.bots.native.jit import entry

def double(n):
    return 2 * n

double.__module__ = "hexhall.bots.hex.tiny"
sys.modules[double.__module__] = sys.modules[__name__]
double = entry(double)

def warm_up():
    print(double(21), "compiled" if double.stats.cache_misses else "loaded")
"""
PREPARE = """
from hexhall.bots import lineup, prepare, registry
registry.LINEUPS["hex"] = lineup.Lineup(search_module="tiny")
prepare("hex")
"""


forget = cache.folder_for.cache_clear


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HEXHALL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    forget()
    yield tmp_path / "cache"
    forget()


def fill():
    with cache.compile_lock("hex"):
        (file := cache.folder_for("hex") / "kernels/search.1.nbc").parent.mkdir(exist_ok=True)
        file.write_bytes(b"machine code")
    return file


@pytest.mark.slow
def test_a_truncated_cache_is_compiled_again_and_says_so(home, tmp_path):
    (tmp_path / "tiny.py").write_text(TINY)

    def prepared():
        said = subprocess.run(
            [sys.executable, "-c", PREPARE], cwd=tmp_path, capture_output=True, text=True
        )
        return said.stdout.strip(), "were damaged" in said.stderr

    assert prepared() == ("42 compiled", False)
    for file in home.rglob("*.nb*"):
        os.truncate(file, 20)
    assert prepared() == ("42 compiled", True)
    assert cache.is_compiled("hex")


@pytest.mark.parametrize("damage", ["changed", "deleted", "manifest", "unfinished"])
def test_any_damage_is_noticed_and_nothing_of_it_is_kept(home, damage):
    file, manifest = fill(), cache.folder_for("hex") / "complete"
    assert cache.is_compiled("hex")
    {
        "changed": lambda: file.write_bytes(b"machine c0de"),
        "deleted": file.unlink,
        "manifest": lambda: os.truncate(manifest, 0),
        "unfinished": manifest.unlink,
    }[damage]()
    assert not cache.is_compiled("hex")
    with cache.compile_lock("hex"):
        assert not file.exists()


def test_an_unwritable_cache_falls_back_to_a_temporary_folder_of_ones_own(
    home, monkeypatch, tmp_path, caplog
):
    monkeypatch.setenv("HEXHALL_CACHE", "/dev/null/cache")
    spare = cache.folder_for("hex").parent
    assert spare.parent == tmp_path
    assert f"/dev/null/cache (Not a directory), so they go in {spare}" in caplog.text
    forget()
    spare.chmod(0o777)
    assert cache.folder_for("hex") is None
    assert "others can write" in caplog.text


def test_so_does_a_games_own_folder_that_cannot_be_written(home):
    (folder := cache.folder_for("hex")).rmdir()
    folder.touch()
    forget()
    assert cache.folder_for("hex").parent.name.startswith("hexhall-")


def test_another_cpu_gets_another_folder(home, monkeypatch):
    ours, read = cache.folder_for("hex"), Path.read_text
    forget()
    monkeypatch.setattr(
        Path, "read_text", lambda p, **how: read(p, **how).replace("\t:", "\t: avx9")
    )
    monkeypatch.setattr("platform.processor", lambda: "another")
    assert cache.folder_for("hex") != ours


@pytest.mark.parametrize("game", GAMES)
def test_the_key_covers_every_module_that_a_kernel_imports(game):
    graph = grimp.build_graph("hexhall", cache_dir=None)
    kernels = graph.find_children(f"hexhall.bots.{game}.kernels")
    imported = {name for one in kernels for name in graph.find_modules_directly_imported_by(one)}
    assert "hexhall.geometry" in imported
    assert {Path(find_spec(name).origin) for name in imported} <= set(sources_of(game))


def age(folder, days):
    os.utime(folder, (time.time() - days * 86_400,) * 2)


def test_unused_folders_are_removed_and_nothing_else_is(home):
    unused = {f"hex-{0:020}": 15, f"hex-{0:016}-checked": 15}
    others = {"hex-notes": 99, f"prism-{0:020}": 99} | {f"hex-{n:020}": n for n in range(1, 14)}
    for name, days in (unused | others).items():
        (home / name / "kernels").mkdir(parents=True)
        age(home / name, days)
    fill()
    assert {name for name in unused | others if not (home / name).exists()} == set(unused)


@pytest.mark.parametrize("use", [cache.is_compiled, prepare])
def test_a_process_that_runs_for_weeks_keeps_its_folder_by_using_it(tmp_path, monkeypatch, use):
    prepare("hex")
    monkeypatch.setenv("HEXHALL_CACHE", str(tmp_path))
    forget()
    try:
        age(ours := cache.folder_for("hex"), 15)
        use("hex")
        monkeypatch.setattr(cache, "_cpu", lambda: "another install's")
        forget()
        assert ours not in fill().parents
    finally:
        forget()
    assert ours.exists()


@pytest.mark.slow
def test_equal_installs_share_their_kernels_and_a_changed_one_has_its_own(home, tmp_path):
    def prepared(install, change=""):
        package = tmp_path / install / "hexhall"
        ignored = shutil.ignore_patterns("__pycache__", "server")
        shutil.copytree(Path(hexhall.__file__).parent, package, ignore=ignored)
        (package.parent / "tiny.py").write_text(TINY)
        with (package / "geometry/grid.py").open("a") as source:
            source.write(change)
        said = subprocess.check_output([sys.executable, "-c", PREPARE], cwd=package.parent)
        shutil.rmtree(package.parent)
        return said.decode().strip()

    found = [prepared("first"), prepared("changed", "# A change\n"), prepared("second")]
    assert found == ["42 compiled", "42 compiled", "42 loaded"]
    assert len(list(home.iterdir())) == 2
