import { useEffect, useState } from "preact/hooks";
import { Refused } from "../net/http";
import { patiently } from "../net/patience";
import { explain } from "../text";
import { toast } from "./toast";

/** What the server answers, once it has. It is asked again whenever `key` changes. */
export function useAnswer<T>(
  ask: () => Promise<T>,
  key: unknown = null,
  onRefusal = (code: string) => toast(explain(code)),
): T | undefined {
  const [known, setKnown] = useState<{ key: unknown; answer: T | undefined }>();
  useEffect(() => {
    const ending = new AbortController();
    patiently(ending.signal, ask).then(
      (answer) => ending.signal.aborted || setKnown({ key, answer }),
      (error) => onRefusal(error instanceof Refused ? error.code : "unknown"),
    );
    return () => ending.abort();
  }, [key]);
  return known && known.key === key ? known.answer : undefined;
}
