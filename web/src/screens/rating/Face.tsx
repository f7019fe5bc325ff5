import type { Level } from "../../backend/schema";
import { classes } from "../../classes";
import * as css from "./Face.module.css";

const HEAD = "M24 7l16.5 9.5v19L24 45 7.5 35.5v-19z";
const EYES = "M18 24v1.5M30 24v1.5";

/** Each level's colour, the lines of its face, and what it wears, in a colour of its own. */
const FACES: Record<Level, [skin: string, lines: string, worn?: string, dye?: string]> = {
  beginner: [
    "#bfe8a8",
    `${EYES}M22 33q2 2 4 0`,
    "M24 8c0-5-4-7-8-6 0 4 4 6 8 6 0-5 4-7 8-6 0 4-4 6-8 6z",
    "#3f9d4f",
  ],
  easy: ["#ffe49a", "M15 25q3-4 6 0M27 25q3-4 6 0M18 31q6 7 12 0z"],
  casual: [
    "#9fe0dc",
    "M18 25v1.5M27 26q3-2.5 6 0M19 33q6 4 11-1",
    "M9 18C10 1 36 1 38 15h8v3z",
    "#e8683c",
  ],
  normal: ["#a9c8ff", `${EYES}M18 33q6 4 12 0`],
  skilled: [
    "#d5b8ff",
    `${EYES}M22.5 24.5a5 5 0 1 1-10 0 5 5 0 0 1 10 0h3a5 5 0 1 1 10 0 5 5 0 0 1-10 0M20 35q4 2 8 0`,
  ],
  hard: [
    "#ffb48a",
    "M14 23l7 2.5M34 23l-7 2.5M18 28v1M30 28v1M19 36h10",
    "M7.5 16.5l3-2h27l3 2 6-4-1 7-5 .5h-33z",
    "#d1324a",
  ],
  expert: [
    "#c9cfdd",
    "M18 24v1.5M30 24v1.5M35 24.5a5 5 0 1 1-10 0 5 5 0 0 1 10 0v9M14 20l7 1",
    "M24 32c-4-2-6 3-11 1 2 5 9 4 11 1.5 2 2.5 9 3.5 11-1.5-5 2-7-3-11-1z",
    "#4a4f6e",
  ],
  master: [
    "#ff9db4",
    "M14 26q3.5 3 7 0M27 26q3.5 3 7 0M20 35q4 2.5 8 0",
    "M11 17L9 3l8 6 7-8 7 8 8-6-2 14z",
    "#ffc933",
  ],
};

/** As high as the text that it stands before. With no level, it is nothing. */
export function SmallFace({ level }: { level: Level | null }) {
  return level && <Face level={level} class={css.small} />;
}

export function Face({ level, ...rest }: { level: Level; class?: string }) {
  const [skin, lines, worn, dye] = FACES[level];
  return (
    <svg class={classes(css.face, rest.class)} viewBox="0 0 48 48" aria-hidden="true">
      <path d={HEAD} fill={skin} />
      {worn && <path d={worn} fill={dye} />}
      <path d={lines} fill="none" class={css.lines} />
    </svg>
  );
}
