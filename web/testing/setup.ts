import { configureGlobal } from "fast-check";
import { afterEach, beforeEach, vi } from "vitest";
import { closeBrowsers } from "./browser";

configureGlobal({ seed: 1 });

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
