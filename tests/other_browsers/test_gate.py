"""The other tests here trust the gate to hear of errors, and to keep the browser in."""

from tests.browser.file_host import FileHost
from tests.live import eventually

FAULTS = """
console.error("written");
Promise.reject(new Error("rejected"));
setTimeout(() => { throw new Error("thrown"); });
new Worker("worker.js");
"""
REACHES = "return fetch(arguments[0], { mode: 'no-cors' }).then(() => {}, () => {})"


def test_each_kind_of_error_is_heard_and_only_known_names_are_reached(visit, tmp_path):
    (tmp_path / "index.html").write_text(f"<head></head><script>{FAULTS}</script>")
    (tmp_path / "worker.js").write_text("throw new Error('in a worker')")
    for name in ("favicon.ico", "by-name", "by-number"):
        (tmp_path / name).touch()
    with FileHost(tmp_path) as host:
        window = visit(host.url)
        for word in ("written", "rejected", "thrown", "in a worker"):
            eventually(lambda word=word: any(word in error for error in window.errors))
        # The same host, which a browser would be readiest of all to call without its proxy.
        window.run(REACHES, f"http://localhost:{host.server_port}/by-name")
        window.run(REACHES, f"{host.url}/by-number")
    assert [path for path in host.asked if "by-" in path] == ["/by-number"]
    window.errors.clear()
