import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { usesKeys } from "../../ui/input";

/**
 * When the control that has the focus goes or is disabled, the focus moves to what takes its place:
 * from Pause to Resume and back, and from anything else to the board.
 */
export function useFocusKept(table: RefObject<HTMLElement | null>): void {
  const last = useRef<Element | null>(usesKeys.peek() ? document.createElement("p") : null);
  useEffect(() => {
    const root = table.current;
    if (!root) return;
    const ending = new AbortController();
    function note({ target }: Event) {
      if (target instanceof Element && !target.closest("dialog")) last.current = target;
    }
    function mend() {
      const [was, now] = [last.current, document.activeElement];
      const isGone = was && (!was.isConnected || was.matches(":disabled"));
      if (!isGone || (now !== document.body && now !== was)) return;
      const heirs = [
        "[data-curtain] button",
        was.closest("[data-curtain]") && "[data-proposal=pause] button",
        "[data-viewport]",
      ];
      const found = heirs.map((heir) => heir && root?.querySelector<HTMLElement>(heir));
      found.find((heir) => heir instanceof HTMLElement)?.focus({ preventScroll: true });
    }
    root.addEventListener("focusin", note, { signal: ending.signal });
    const watch = new MutationObserver(mend);
    watch.observe(root, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    mend();
    return () => {
      ending.abort();
      watch.disconnect();
    };
  }, []);
}
