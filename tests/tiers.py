"""The pytest plugin that divides the tests between `./check` and `./check --all`.

A bare `pytest` deselects the slow tests. `--all` keeps them, and gives property tests more
examples. Paths or `-m` run just what they name, slow or not. No test may be skipped.
"""

import sys

import pytest
from hypothesis import HealthCheck, settings

#: All that is in these is slow, unless it is marked `journey`.
BROWSER_FOLDERS = ("tests/browser/", "tests/other_browsers/")
#: Fixtures for what `./check` does not install. A fixture's parameter may name one too.
SLOW_FIXTURES = {"postgres", "own_postgres", "proxies", "torch"}
if sys.platform != "linux":
    SLOW_FIXTURES.add("linux")

_LEFT_OUT = pytest.StashKey[int]()

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("all", settings.get_profile("quick"), max_examples=500)


def by_tier(quick, full):
    """A test's size, which is `full` under `--all`."""
    return full if settings.get_current_profile_name() == "all" else quick


def is_slow(item):
    fixtures = set(getattr(item, "fixturenames", ()))
    given = item.callspec.params if hasattr(item, "callspec") else {}
    fixtures |= {given[name] for name in ("server", "database") if isinstance(given.get(name), str)}
    if fixtures & SLOW_FIXTURES or item.get_closest_marker("slow"):
        return True
    return item.nodeid.startswith(BROWSER_FOLDERS) and not item.get_closest_marker("journey")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="add the slow tests, and more examples")


def pytest_configure(config):
    settings.load_profile("all" if config.option.all else "quick")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    """Marks before `-m` looks, and deselects after `-k` has, so that the count is exact."""
    for item in filter(is_slow, items):
        item.add_marker("slow")
    yield
    is_bare = config.args_source is config.ArgsSource.TESTPATHS and not config.option.markexpr
    if is_bare and not config.option.all:
        slow = list(filter(is_slow, items))
        items[:] = [item for item in items if not is_slow(item)]
        config.hook.pytest_deselected(items=slow)
        config.stash[_LEFT_OUT] = len(slow)
        if hasattr(config, "workeroutput"):
            config.workeroutput["left_out"] = len(slow)


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    """With xdist, only the workers collect."""
    if "left_out" in getattr(node, "workeroutput", ()):
        node.config.stash[_LEFT_OUT] = node.workeroutput["left_out"]


def pytest_terminal_summary(terminalreporter, config):
    if _LEFT_OUT in config.stash:
        count = config.stash[_LEFT_OUT]
        terminalreporter.line(f"This was the quick tier. ./check --all adds {count} tests.")


def _failing_if_skipped(report):
    if report.skipped:
        is_xfail = hasattr(report, "wasxfail")
        reason = f"xfail: {vars(report).pop('wasxfail')}" if is_xfail else report.longrepr[2]
        report.outcome = "failed"
        report.longrepr = f"{reason}\nNo test may be skipped. Install what it needs, or mend it."
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _failing_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _failing_if_skipped((yield))
