"""The tiers leave out only what they say, and nothing passes by being skipped."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests import programs
from tests.live import missing

ROOT = Path(__file__).parents[1]
SUITE = {
    "pytest.ini": "[pytest]\ntestpaths = tests\nmarkers =\n slow\n journey",
    "tests/test_plain.py": """
import pytest
from hypothesis import settings
from tests.tiers import by_tier

@pytest.fixture
def postgres(): ...
@pytest.fixture
def pooler(postgres): ...
@pytest.fixture(params=["sqlite", "postgres"])
def database(): ...

@pytest.mark.parametrize("size", [f"{by_tier('few', 'many')}-{settings().max_examples}"])
def test_sized(size): ...
@pytest.mark.slow
def test_marked(): ...
def test_pooled(pooler): ...
def test_stored(database): ...
""",
    "tests/browser/test_page.py": """
import pytest

@pytest.mark.journey
def test_journey(): ...
def test_tour(): ...
""",
    "tests/other_browsers/test_firefox.py": "def test_firefox(): ...",
}
QUICK = {"sized[few-100]", "stored[sqlite]", "journey"}
SLOW = {"marked", "pooled", "stored[postgres]", "tour", "firefox"}


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def run_on(files, folder, *arguments):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    plugins = ["--disable-plugin-autoload", "-p", "xdist", "-p", "tests.tiers"]
    return run_pytest(folder, "-rA", "-o", f"pythonpath='{ROOT}'", *plugins, *arguments)


@pytest.mark.parametrize(
    ("arguments", "wanted", "added"),
    [
        ("", QUICK, ["5"]),
        ("-n1", QUICK, ["5"]),
        ("--all", QUICK - {"sized[few-100]"} | SLOW | {"sized[many-500]"}, []),
        ("-n1 tests/browser/test_page.py", {"journey", "tour"}, []),
        ("-m slow", SLOW, []),
    ],
)
def test_a_run_has_the_tests_of_its_tier_or_those_named(tmp_path, arguments, wanted, added):
    said = run_on(SUITE, tmp_path, *arguments.split())
    assert said.returncode == 0, said.stdout + said.stderr
    assert set(re.findall(r"^PASSED \S+::test_(\S+)", said.stdout, re.MULTILINE)) == wanted
    assert re.findall(r"--all adds (\d+) tests", said.stdout) == added


def test_every_kind_of_skip_fails(tmp_path):
    files = {
        "test_whole.py": "import pytest; pytest.importorskip('absent_library')",
        "test_each.py": """
import pytest

@pytest.mark.skipif(True, reason="marked")
def test_marked(): ...
@pytest.mark.parametrize("case", [])
def test_with_no_cases(case): ...
def test_called(): pytest.skip("called")
@pytest.mark.xfail
def test_expected(): assert False
""",
    }
    said = run_on(files, tmp_path, "--continue-on-collection-errors")
    assert said.returncode == 1
    assert " 2 failed, 3 errors in " in said.stdout
    assert "absent_library" in said.stdout


@pytest.mark.slow
def test_all_collects_every_file_that_has_tests():
    said = run_pytest(ROOT, "--all", "--collect-only", "--quiet")
    assert said.returncode == 0, said.stdout
    collected = {ROOT / name for name in re.findall(r"(?m)^(.+?)::(?:test_|Test)", said.stdout)}
    defines_a_test = re.compile(r"(?m)^(async def test_|def test_|class Test)")
    written = {
        path
        for path in ROOT.glob("tests/**/*.py")
        if path.name.startswith("test_") or defines_a_test.search(path.read_text())
    }
    assert Path(__file__) in written
    assert written - collected == set()


def test_a_missing_program_fails_its_test_and_says_what_to_install():
    with pytest.raises(pytest.fail.Exception, match="Install Debian's webkit2gtk-driver"):
        missing("WebKitWebDriver")


def test_the_programs_that_a_tier_lacks_are_all_named(monkeypatch):
    absent = {"initdb", "firefox-esr", "geckodriver"}
    monkeypatch.setattr("shutil.which", lambda name, path: None if name in absent else name)
    programs.main([])
    with pytest.raises(SystemExit) as stopped:
        programs.main(["--all"])
    assert stopped.value.code.splitlines() == [
        "PostgreSQL was not found. Install Debian's postgresql.",
        "geckodriver was not found. Install conda-forge's geckodriver.",
    ]
