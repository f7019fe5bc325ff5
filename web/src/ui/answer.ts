import { useEffect, useState } from "preact/hooks";
import { codeOf } from "../backend/refused";
import { withRetries } from "../backend/retry";
import { explain } from "../text";
import { toast } from "./toast";

/** The backend's answer, once it has come. It is asked again whenever `key` changes. */
export function useAnswer<T>(
  ask: () => Promise<T>,
  key: unknown = null,
  onRefusal = (code: string) => toast(explain(code)),
): T | undefined {
  const [known, setKnown] = useState<{ key: unknown; answer: T | undefined }>();
  useEffect(() => {
    const ending = new AbortController();
    withRetries(ending.signal, ask).then(
      (answer) => ending.signal.aborted || setKnown({ key, answer }),
      (error) => onRefusal(codeOf(error)),
    );
    return () => ending.abort();
  }, [key]);
  return known && known.key === key ? known.answer : undefined;
}
