import type { HexView } from "../../backend/schema";
import { range } from "../../lists";
import { Select, Switch } from "../../ui/fields";
import type { SetupUi } from "../game";
import { hexWords } from "./text";

export const SIZES = range(17).map((n) => [n + 3, `${n + 3} × ${n + 3}`] as const);

const MOST_STONES_GIVEN = 4;

export const setup: SetupUi<HexView> = {
  defaults: { seats: ["me", "bot:normal"], options: { size: 7 }, turn_seconds: null },
  hasBank: true,
  seatCounts: [2],
  optionsFor: () => ({}),
  coloursOf: (seat) => [seat],
  handicaps: ({ size }) =>
    range(Math.min(MOST_STONES_GIVEN, Math.floor((Number(size) - 1) / 2))).map((n) => n + 1),
  summary: ({ swap }) => (swap ? [hexWords().setup.swap] : []),

  BoardField({ options, disabled, onChange }) {
    const t = hexWords().setup;
    return (
      <div class="field">
        <span>{t.size}</span>
        <Select
          label={t.size}
          value={Number(options.size)}
          options={SIZES}
          disabled={disabled}
          onChange={(size) => onChange({ size })}
        />
      </div>
    );
  },

  Options({ options, disabled, onChange }) {
    const t = hexWords().setup;
    return (
      <Switch
        label={t.swap}
        help={t.swapHelp}
        value={Boolean(options.swap)}
        disabled={disabled}
        onChange={(swap) => onChange({ swap })}
      />
    );
  },
};
