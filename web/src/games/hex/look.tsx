import { useState } from "preact/hooks";
import type { HexView } from "../../backend/schema";
import { FLAT, POINTY } from "../../board/layout";
import { stored } from "../../stored";
import { IconButton } from "../../ui/Button";
import { screenSize } from "../../ui/screenSize";
import type { Look, LookScreen } from "../game";
import { hexWords } from "./text";

/** The largest board that opens with its rows shifted right, however tall the screen. */
const ALWAYS_CLASSIC = 7;
/** About how many pixels the rest of a screen takes beside the board, or else under it. */
const BESIDE = 270;
const UNDER = { table: 200, lesson: 200, review: 440 };

const isTall = () => screenSize.value.height > screenSize.value.width;

/** The upright layout is the classic one's size with width and height exchanged. */
function isUprightBigger(screen: LookScreen): boolean {
  const { width, height } = screenSize.value;
  return isTall() ? height - UNDER[screen] > width : height > width - BESIDE;
}

/** Kept apart, so that a board turned for an upright phone does not shrink on a sideways one. */
const chosen = {
  tall: stored<string>("hex.layout.tall", ""),
  wide: stored<string>("hex.layout.wide", ""),
};

export const showsNumbers = stored<boolean>("hex.numbers", false);

/** Lessons speak of rows that are shifted right, so they and puzzles remember no choice. */
export function useLook({ size }: Pick<HexView, "size">, screen: LookScreen): Look {
  const [t, isLesson] = [hexWords(), screen === "lesson"];
  const [inLesson, setInLesson] = useState<boolean>();
  const choice = chosen[isTall() ? "tall" : "wide"];
  const usual = size > ALWAYS_CLASSIC && isUprightBigger(screen);
  const upright = isLesson
    ? (inLesson ?? usual)
    : choice.value
      ? choice.value === "upright"
      : usual;

  function turn() {
    if (isLesson) setInLesson(!upright);
    else choice.value = upright ? "classic" : "upright";
  }

  function toggleNumbers() {
    showsNumbers.value = !showsNumbers.value;
  }

  return {
    layout: upright ? FLAT : POINTY,
    keys: { KeyT: turn, KeyN: isLesson ? undefined : toggleNumbers },
    buttons: (
      <>
        {!isLesson && (
          <IconButton
            icon="numbers"
            label={t.numbers}
            pressed={showsNumbers.value}
            onClick={toggleNumbers}
          />
        )}
        <IconButton icon={upright ? "classic" : "upright"} label={t.turnBoard} onClick={turn} />
      </>
    ),
  };
}
