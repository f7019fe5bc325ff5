"""The workflow that publishes the site, as far as it can be checked away from GitHub."""

import shlex
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.live import program, run_forked

ROOT = Path(__file__).parents[1]
FILE = ROOT / ".github/workflows/pages.yml"
WORKFLOW = yaml.load(FILE.read_text(), yaml.BaseLoader)


@pytest.mark.slow
def test_actionlint_finds_no_fault():
    done = subprocess.run([program("actionlint"), FILE], capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


def test_it_runs_only_when_asked_and_the_job_that_may_publish_runs_none_of_our_code():
    build, publish = WORKFLOW["jobs"].values()
    assert (WORKFLOW["on"], WORKFLOW["permissions"]) == ("workflow_dispatch", {})
    assert build["permissions"] == {"contents": "read"}
    assert publish["permissions"] == {"pages": "write", "id-token": "write"}
    assert [step["uses"].partition("@")[0] for step in publish["steps"]] == ["actions/deploy-pages"]


def test_both_readmes_call_it_by_its_name():
    for name in ("README.md", "README.ko.md"):
        assert f"**{WORKFLOW['name']}**" in (ROOT / name).read_text()


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_its_command_writes_a_site_in_the_folder_that_it_uploads(tmp_path):
    """With the hexhall that is installed, since `./run` would install from the network."""
    *_, writing, upload = WORKFLOW["jobs"]["build"]["steps"]
    script, *arguments, folder = shlex.split(writing["run"])
    assert script == "./run"
    assert run_forked(*arguments, tmp_path / folder).returncode == 0
    uploaded = tmp_path / upload["with"]["path"]
    assert (uploaded / "index.html").is_file()
    # The upload leaves hidden files out.
    assert list(uploaded.rglob(".*")) == []
