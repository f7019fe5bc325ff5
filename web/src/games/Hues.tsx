// A colour is a place in the order of play. Its hue is how it looks and what it is called, which
// people may choose. Both count from 1, and unless someone chooses, they are the same.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { GameUi } from "./game";
import * as css from "./Hues.module.css";

/** By colour. */
type HueList = readonly number[];

const Chosen = createContext<HueList>([]);

export const hueOf = (hues: HueList, colour: number) => hues[colour - 1] ?? colour;

/** All that is inside draws and names the game's colours in these hues. */
export function Hues(props: { game: GameUi; hues: HueList; children: ComponentChildren }) {
  const hues = useMemo(() => props.hues, [props.hues.join()]);
  return (
    <span class={css.hues} style={props.game.skin.paints?.((colour) => hueOf(hues, colour))}>
      <Chosen.Provider value={hues}>{props.children}</Chosen.Provider>
    </span>
  );
}

/** The hues of the nearest `Hues`. */
export const useHues = () => useContext(Chosen);

/** What each colour is called, given each hue's name. Colours that are not in play are left out. */
export function colourNames(hueNames: string[], hues: HueList): string[] {
  return hues.length ? hues.map((hue) => hueNames[hue - 1] ?? "") : hueNames;
}

export const useColourNames = (hueNames: string[]) => colourNames(hueNames, useHues());
