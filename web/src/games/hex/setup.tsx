import type { Options } from "../../backend";
import type { HexView } from "../../backend/schema";
import { range } from "../../lists";
import { recall, remember } from "../../storage";
import { SelectField, Switch } from "../../ui/fields";
import type { SetupUi } from "../game";
import { hexWords } from "./text";

export const SIZES = range(17).map((n) => [n + 3, `${n + 3} × ${n + 3}`] as const);

/** From this size up, the swap rule is on unless someone turns it off. */
export const SWAP_FROM = 11;
const MOST_STONES_GIVEN = 4;
const OWN_SWAP = "hex.swap";

/** Whether the swap rule is as a person set it, and did not just come with the size. */
const isSwapChosen = ({ size, swap }: Options) =>
  swap !== undefined &&
  (swap !== Number(size) >= SWAP_FROM || String(swap) === recall(OWN_SWAP, ""));

/** Only the difference between two handicaps is placed, and a board with stones has no swap. */
const hasStones = ([first = 0, second = 0]: number[]) => first !== second;

export const setup: SetupUi<HexView> = {
  defaults: { seats: ["me", "bot:normal"], options: { size: 7 }, turn_seconds: null },
  optionValues: { size: SIZES.map(([size]) => size), swap: [true, false] },
  losesOnTime: true,
  seatCounts: [2],
  optionsFor: () => ({}),
  coloursOf: (seat) => [seat],
  handicaps: ({ size }) =>
    range(Math.min(MOST_STONES_GIVEN, Math.floor((Number(size) - 1) / 2))).map((n) => n + 1),
  summary: ({ swap }, handicaps) => (swap && !hasStones(handicaps) ? [hexWords().setup.swap] : []),
  childrensOptions: { size: 5, swap: false },

  BoardField({ options, disabled, forChildren, onChange }) {
    function resize(size: number) {
      if (forChildren) return onChange({ size });
      const isChosen = isSwapChosen(options);
      // On the new size, the choice may look like the default.
      if (isChosen) remember(OWN_SWAP, String(options.swap));
      return onChange(isChosen ? { size } : { size, swap: size >= SWAP_FROM });
    }

    return (
      <SelectField
        label={hexWords().setup.size}
        value={Number(options.size)}
        options={SIZES}
        disabled={disabled}
        onChange={resize}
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
        onChange={(swap) => {
          remember(OWN_SWAP, String(swap));
          return onChange({ swap });
        }}
      />
    );
  },
};
