import re

from hexhall.server.site.built_page import FOLDER
from tests.live import mistake, run_forked


def test_a_site_names_only_its_own_files_and_can_be_written_again(tmp_path):
    folder = tmp_path / "우리 반/games"
    assert run_forked("site", folder).returncode == 0
    (folder / "notes.txt").write_text("kept")
    assert run_forked("site", folder).returncode == 0
    assert (folder / "notes.txt").read_text() == "kept"
    named = re.findall(r'(?:src|href)="(.*?)"', (folder / "index.html").read_text())
    named += re.findall(r'"(assets/[\w.-]+)"', (folder / "service-worker.js").read_text())
    assert len(named) > len(list(FOLDER.glob("*.bin")))
    assert [name for name in named if name[0] == "/" or not (folder / name).is_file()] == []


def test_another_site_or_a_file_is_not_overwritten(tmp_path):
    (index := tmp_path / "index.html").write_text("ours")
    assert "holds another site" in mistake(run_forked("site", tmp_path))
    assert "Not a directory" in mistake(run_forked("site", index))
    assert ([*tmp_path.iterdir()], index.read_text()) == ([index], "ours")
