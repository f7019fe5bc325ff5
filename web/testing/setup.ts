import { configureGlobal } from "fast-check";
import { afterEach, beforeEach, vi } from "vitest";
import { closeBrowsers } from "./browser";
import { printedBy } from "./python";

configureGlobal({ seed: 1 });
globalThis.ROUTES ??= JSON.stringify(printedBy("routes.py"));

beforeEach(() => {
  vi.useFakeTimers({
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"],
  });
});

afterEach(async () => {
  await closeBrowsers();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});
