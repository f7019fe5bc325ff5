import type { Options } from "../../backend";
import type { PrismView } from "../../backend/schema";
import { Choice } from "../../ui/fields";
import type { SetupUi } from "../game";
import { Starts } from "./pictures";
import { rating } from "./rating";
import { prismWords } from "./text";

/** `moves` are the means for two to six players, and `seconds` is a brisk person's turn. */
const FULL = {
  moves: [55, 43, 55, 82, 86],
  seconds: 15,
  timer: 45,
  handicaps: [2, 4, 6, 8, 10, 15, 20, 30],
};
const QUICK = {
  moves: [13, 21, 26, 33, 36],
  seconds: 8,
  timer: 15,
  handicaps: [1, 2, 3, 4, 6, 8, 12],
};

const kindOf = ({ quick }: Options) => (quick ? QUICK : FULL);

export const setup: SetupUi<PrismView> = {
  defaults: {
    seats: ["me", "bot:normal", "bot:normal", "bot:normal"],
    options: {},
    turn_seconds: FULL.timer,
  },
  optionValues: { quick: [true, false] },
  childrensOptions: { quick: true },
  losesOnTime: false,
  seatCounts: rating.boards,
  optionsFor: rating.optionsFor,
  coloursOf: (seat, seats, { quick }) => (seats === 2 && !quick ? [seat, seat + 2] : [seat]),
  turnSeconds: (options) => kindOf(options).timer,
  timerHelp: ({ quick }) => (quick ? prismWords().setup.quickTimer : undefined),
  handicaps: (options) => kindOf(options).handicaps,
  summary: () => [],
  title: ({ quick }) => (quick ? prismWords().setup.quickTitle : prismWords().name),
  Starts,

  pace(options, seats) {
    const { moves, seconds } = kindOf(options);
    return { moves: moves[seats - 2] ?? 0, seconds };
  },

  BoardField({ options, disabled, lengthWith, onChange }) {
    const t = prismWords().setup;
    return (
      <Choice
        unlabelled
        label={t.length}
        value={Boolean(options.quick)}
        options={[
          [true, t.quick],
          [false, t.full],
        ]}
        noteOn={(quick) => lengthWith?.({ quick }) ?? ""}
        disabled={disabled}
        onChange={(quick) => onChange({ quick })}
      />
    );
  },
};
