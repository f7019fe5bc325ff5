import type { ComponentChildren } from "preact";
import type { Options } from "../../backend";
import { classes } from "../../classes";
import type { GameUi } from "../../games/game";
import { Tokens } from "../../games/Tokens";
import { words } from "../../text";
import { clockName } from "../../text/time";
import { Fold } from "../../ui/Fold";
import { Choice, Select, Switch } from "../../ui/fields";
import * as fields from "../../ui/fields.module.css";
import * as flow from "../../ui/flow.module.css";
import * as lists from "../../ui/lists.module.css";
import { ClockField } from "./ClockField";
import * as css from "./MoreOptions.module.css";
import { type Settings, type SettingsProps, TurnTime } from "./options";

interface HeadStartProps {
  game: GameUi;
  options: Options;
  /** Each is by seat. */
  names: string[];
  handicaps: number[];
  disabled?: boolean;
  onChange(seat: number, handicap: number): unknown;
}

export function HeadStart({ game, options, names, handicaps, disabled, onChange }: HeadStartProps) {
  const [t, { help, amount }] = [words(), game.words().headStart];
  const sizes = [...new Set([0, ...game.setup.handicaps(options), ...handicaps])];
  const amounts = sizes.map((size) => [size, size ? amount(size) : t.common.none] as const);
  return (
    <div class={classes(flow.stack, css.headStart)}>
      <p class={fields.title}>
        {t.setup.headStart}
        <small>{help}</small>
      </p>
      <ul class={lists.list}>
        {names.map((name, index) => (
          <li key={index}>
            <Tokens game={game} colours={game.setup.coloursOf(index + 1, names.length)} />
            <bdi class={flow.grow}>{name}</bdi>
            <Select
              label={t.setup.headStartBy(name)}
              value={handicaps[index] ?? 0}
              options={amounts}
              disabled={disabled}
              onChange={(handicap) => onChange(index + 1, handicap)}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Names what is on, so that nothing that is folded away comes as a surprise. */
export function summaryOf(game: GameUi, settings: Settings, handicaps: number[]): string {
  const { setup, stakes } = words();
  const { turn_seconds, clock, options, shuffle, stake } = settings;
  const parts = [
    clock ? clockName(clock) : turn_seconds ? setup.timed(turn_seconds) : setup.untimed,
    options.undo && setup.undo,
    ...game.setup.summary(options, handicaps),
    shuffle && setup.shuffle,
    handicaps.some(Boolean) && setup.headStart,
    stake !== "none" && stakes.playingFor[stake],
  ];
  return parts.filter(Boolean).join(" · ");
}

interface Props extends SettingsProps {
  game: GameUi;
  handicaps: number[];
  /** Whether people play on their own devices. */
  apart: boolean;
  /** Leaves out what the children's rules decide. */
  forChildren?: boolean;
  /** A name that is typed within the fold. */
  player?: string;
  children: ComponentChildren;
}

/** All that most tables never change, folded away. */
export function MoreOptions({
  game,
  handicaps,
  apart,
  forChildren,
  player,
  children,
  ...props
}: Props) {
  const { settings, disabled, onChange } = props;
  const { setup, stakes } = words();
  const { Options } = game.setup;
  return (
    <Fold
      boxed
      title={setup.more}
      summary={
        <>
          {player?.trim() && <bdi>{player} · </bdi>}
          {summaryOf(game, settings, handicaps)}
        </>
      }
    >
      <div class={flow.stack}>
        {!forChildren && <TurnTime {...props} />}
        {!forChildren && <ClockField {...{ game, apart }} {...props} />}
        <Choice
          label={stakes.title}
          value={settings.stake}
          options={Object.entries(stakes.names) as [Settings["stake"], string][]}
          disabled={disabled}
          onChange={(stake) => onChange({ stake })}
        />
        {Options && (
          <Options
            options={settings.options}
            handicaps={handicaps}
            disabled={disabled}
            onChange={(options) => onChange({ options })}
          />
        )}
        {!forChildren && (
          <Switch
            label={setup.undo}
            value={Boolean(settings.options.undo)}
            disabled={disabled}
            onChange={(undo) => onChange({ options: { undo } })}
          />
        )}
        <Switch
          label={setup.shuffle}
          value={settings.shuffle}
          disabled={disabled}
          onChange={(shuffle) => onChange({ shuffle })}
        />
        {children}
      </div>
    </Fold>
  );
}
