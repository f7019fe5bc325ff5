import type { CoachUi } from "./coach";
import type { GameName, GameUi } from "./game";
import { coach as hex } from "./hex/coach";
import { coach as prism } from "./prism/coach";

/** Only screens that load late may import this. */
const COACHES: Record<GameName, CoachUi> = { hex, prism };

export const coachOf = ({ name }: GameUi) => COACHES[name];
