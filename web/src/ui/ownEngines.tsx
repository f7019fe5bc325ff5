import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useBackend } from "../backend";
import { classes } from "../classes";
import { explain, words } from "../text";
import { useHasServer } from "./NeedsServer";
import * as prose from "./prose.module.css";

const RETRY_MS = 3000;

/**
 * How this device's engines stand, if it is they that would answer: while there is no server, and
 * always in a room that `isOnDevice`. `news` says why they do not answer yet.
 */
export function useOwnEngines(isOnDevice = false) {
  const { ownEngines } = useBackend();
  const isTheirs = !useHasServer() || isOnDevice;
  // Progress changes often, and must not draw a whole screen again each time.
  const isStarting = useComputed(() => ownEngines.starting.value !== null).value;
  const failure = isTheirs ? ownEngines.failure.value : null;
  const t = words().offline.engines;
  const trouble = failure && (failure === "not_fetched" ? t.notFetched : explain(failure));
  const starting = isTheirs && isStarting && !failure ? t.starting : undefined;
  return { failure, cannotRun: failure === "no_engines", starting, news: trouble ?? starting };
}

/** Starts them for a screen that is about to need them, and again while they cannot be fetched. */
export function useEnginesAhead(isWanted: boolean): void {
  const { ownEngines } = useBackend();
  const starts = !useHasServer() && isWanted;
  useEffect(() => {
    if (!starts) return;
    ownEngines.start();
    const retry = () =>
      ownEngines.failure.peek() === "not_fetched" && !document.hidden && ownEngines.start();
    const timer = setInterval(retry, RETRY_MS);
    return () => clearInterval(timer);
  }, [starts]);
}

/** A line that says why they have failed, if they have. It goes once they have come. */
export function EnginesTrouble({ isOnDevice }: { isOnDevice?: boolean }) {
  const { failure, news } = useOwnEngines(isOnDevice);
  useEnginesAhead(failure === "not_fetched");
  if (!failure) return null;
  return (
    <p class={classes(prose.aside, prose.refused)} role="alert">
      {news}
    </p>
  );
}
