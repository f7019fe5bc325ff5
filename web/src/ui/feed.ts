import { useEffect, useState } from "preact/hooks";
import type { Feed } from "../backend";

/** Keeps a feed open while the component shows. A new key opens another, and null closes it. */
export function useFeed<F extends Feed<unknown>>(
  key: string | null,
  open: (key: string) => F,
): F | undefined {
  const [opened, setOpened] = useState<{ key: string; feed: F }>();
  useEffect(() => {
    if (key === null) return;
    const feed = open(key);
    setOpened({ key, feed });
    return () => {
      feed.close();
      setOpened(undefined);
    };
  }, [key]);
  return opened?.key === key ? opened.feed : undefined;
}
