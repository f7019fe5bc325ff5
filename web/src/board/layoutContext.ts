import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Layout, POINTY } from "./layout";

/** A `Viewport` gives its board's layout to all that is drawn in it. */
export const LayoutContext = createContext(POINTY);

export function useLayout(): Layout {
  return useContext(LayoutContext);
}
