import { range } from "../../lists";
import { Select, Switch } from "../../ui/fields";
import type { SetupUi } from "../game";
import { hexWords } from "./text";

export const SIZES = range(17).map((n) => [n + 3, `${n + 3} × ${n + 3}`] as const);

export const setup: SetupUi = {
  defaults: { seats: ["me", "bot:normal"], options: { size: 7 }, turn_seconds: null },
  seatCounts: [2],
  optionsFor: () => ({}),
  coloursOf: (seat) => [seat],

  Options({ options, disabled, onChange }) {
    const t = hexWords().setup;
    return (
      <>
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
        <Switch
          label={t.swap}
          help={t.swapHelp}
          value={Boolean(options.swap)}
          disabled={disabled}
          onChange={(swap) => onChange({ swap })}
        />
      </>
    );
  },
};
