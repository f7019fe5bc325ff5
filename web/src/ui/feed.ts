import { useEffect, useState } from "preact/hooks";
import type { Feed } from "../backend";

/** A feed that is open while the component shows, and anew for each key. With none, it is shut. */
export function useFeed<F extends Feed<unknown>>(
  key: string | null,
  open?: (key: string) => F,
): F | undefined {
  const [opened, setOpened] = useState<{ key: string; feed: F }>();
  useEffect(() => {
    if (key === null || !open) return;
    const feed = open(key);
    setOpened({ key, feed });
    return () => {
      feed.close();
      setOpened(undefined);
    };
  }, [key]);
  return opened?.key === key ? opened.feed : undefined;
}
