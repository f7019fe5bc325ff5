import { useEffect, useRef } from "preact/hooks";

/** Calls `react` whenever the value changes, but not on the first render. */
export function useChanged<T>(value: T, react: (before: T) => void): void {
  const seen = useRef(value);
  useEffect(() => {
    const before = seen.current;
    seen.current = value;
    if (before !== value) react(before);
  }, [value]);
}
