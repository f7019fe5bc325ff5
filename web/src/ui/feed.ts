import { useEffect, useState } from "preact/hooks";
import type { Feed } from "../backend";

/** Keeps a feed open while the component shows. A new key or try opens another. Null closes it. */
export function useFeed<F extends Feed<unknown>>(
  key: string | null,
  open?: (key: string) => F,
  tries = 0,
): F | undefined {
  const [opened, setOpened] = useState<{ key: string; tries: number; feed: F }>();
  useEffect(() => {
    if (key === null || !open) return;
    const feed = open(key);
    setOpened({ key, tries, feed });
    return () => {
      feed.close();
      setOpened(undefined);
    };
  }, [key, tries]);
  return opened?.key === key && opened.tries === tries ? opened.feed : undefined;
}
