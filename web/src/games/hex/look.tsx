import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import type { HexView } from "../../backend/schema";
import { FLAT, POINTY } from "../../board/layout";
import { stored } from "../../stored";
import { IconButton } from "../../ui/Button";
import { screenSize } from "../../ui/screenSize";
import type { Look } from "../game";
import { hexWords } from "./text";

/** The largest board that opens with its rows shifted right, however tall the screen. */
const ALWAYS_CLASSIC = 7;
/** About how much of the screen the rest of the table takes: beside the board, or under it. */
const [BESIDE, UNDER] = [270, 200];

/** The upright layout is the classic one's size with width and height exchanged. */
const isUprightBigger = computed(() => {
  const { width, height } = screenSize.value;
  return width > height ? height > width - BESIDE : height - UNDER > width;
});

/** Kept apart, so that a board turned for an upright phone does not shrink on a sideways one. */
const chosen = {
  tall: stored<string>("hex.layout.tall", ""),
  wide: stored<string>("hex.layout.wide", ""),
};

export const showsNumbers = stored<boolean>("hex.numbers", false);

/** Lessons speak of rows that are shifted right, so each opens that way and remembers nothing. */
export function useLook({ size }: HexView, isLesson = false): Look {
  const t = hexWords();
  const [inLesson, setInLesson] = useState(false);
  const choice = chosen[isUprightBigger.value ? "tall" : "wide"];
  const usual = size > ALWAYS_CLASSIC && isUprightBigger.value;
  const upright = isLesson ? inLesson : choice.value ? choice.value === "upright" : usual;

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
