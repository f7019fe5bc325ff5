import type { HexView } from "../../backend/schema";
import { range } from "../../lists";
import { SelectField, Switch } from "../../ui/fields";
import type { SetupUi } from "../game";
import { hexWords } from "./text";

export const SIZES = range(17).map((n) => [n + 3, `${n + 3} × ${n + 3}`] as const);

const MOST_STONES_GIVEN = 4;

/** Only the difference between two head starts is placed, and a board with stones has no swap. */
const hasStones = ([first = 0, second = 0]: number[]) => first !== second;

export const setup: SetupUi<HexView> = {
  defaults: { seats: ["me", "bot:normal"], options: { size: 7 }, turn_seconds: null },
  losesOnTime: true,
  seatCounts: [2],
  optionsFor: () => ({}),
  coloursOf: (seat) => [seat],
  handicaps: ({ size }) =>
    range(Math.min(MOST_STONES_GIVEN, Math.floor((Number(size) - 1) / 2))).map((n) => n + 1),
  summary: ({ swap }, handicaps) => (swap && !hasStones(handicaps) ? [hexWords().setup.swap] : []),

  BoardField({ options, disabled, onChange }) {
    return (
      <SelectField
        label={hexWords().setup.size}
        value={Number(options.size)}
        options={SIZES}
        disabled={disabled}
        onChange={(size) => onChange({ size })}
      />
    );
  },

  Options({ options, handicaps = [], disabled, onChange }) {
    const t = hexWords().setup;
    return (
      <Switch
        label={t.swap}
        help={hasStones(handicaps) ? t.noSwap : t.swapHelp}
        value={Boolean(options.swap) && !hasStones(handicaps)}
        disabled={disabled || hasStones(handicaps)}
        onChange={(swap) => onChange({ swap })}
      />
    );
  },
};
