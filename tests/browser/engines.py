"""The page's second worker by itself, in which any Python can be run beside the engines."""

import inspect
import json

from hexhall.server.site.built_page import FOLDER

_START = """async (script) => {
    const sign = URL.createObjectURL(new Blob(["wanted"]));
    let parts = new Map();
    for (const engines of [undefined, { sign }]) {
        const began = performance.now();
        const worker = new Worker(`assets/${script}`, { type: "module" });
        await new Promise((resolve, reject) => {
            worker.onmessage = ({ data }) => {
                parts = data.parts ?? parts;
                if (data.json === "ready") resolve();
                else if (data.progress === undefined) reject(new Error(data.error ?? data.json));
            };
            worker.postMessage({ id: 0, parts, engines });
        });
        if (engines) return (window.engines = worker) && (performance.now() - began) / 1000;
        worker.terminate();
    }
}"""


class Engines:
    def __init__(self, page, site):
        page.goto(site)
        (script,) = FOLDER.glob("worker-*.js")
        self.start_seconds = page.evaluate(_START, script.name)
        self._worker = page.workers[-1]

    def call(self, function, *arguments):
        """Runs the source of the function's whole module there. Arguments and answer are JSON."""
        source = inspect.getsource(inspect.getmodule(function))
        self.run(f"if {source!r} != globals().get('source'): exec(source := {source!r})")
        given = f"*json.loads({json.dumps(arguments)!r})"
        return json.loads(self.run(f"import json; json.dumps({function.__name__}({given}))"))

    def run(self, code):
        return self._worker.evaluate("(code) => pyodide.runPython(code)", code)

    @property
    def megabytes(self):
        return self._worker.evaluate("pyodide._module.HEAPU8.length") / 1e6
