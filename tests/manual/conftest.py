import pytest

from tests.manual.shell import Shell


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)
