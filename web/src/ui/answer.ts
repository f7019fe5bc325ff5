import { useEffect, useState } from "preact/hooks";
import { attempt } from "./toast";

/** What the server answers, once it has. It is asked again whenever `key` changes. */
export function useAnswer<T>(ask: () => Promise<T>, key: unknown = null): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    let wanted = true;
    void attempt(ask().then((value) => wanted && setAnswer(() => value)));
    return () => {
      wanted = false;
    };
  }, [key]);
  return answer;
}
