import type { ComponentChildren } from "preact";
import type { Options } from "../../backend";
import { classes } from "../../classes";
import type { GameUi } from "../../games/game";
import { Tokens } from "../../games/Tokens";
import { words } from "../../text";
import { Fold } from "../../ui/Fold";
import { Choice, Select, Switch } from "../../ui/fields";
import * as fields from "../../ui/fields.module.css";
import * as flow from "../../ui/flow.module.css";
import * as lists from "../../ui/lists.module.css";
import * as css from "./MoreOptions.module.css";
import type { Settings } from "./options";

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
        <small>{`${t.setup.headStartHelp} ${help}`}</small>
      </p>
      <ul class={lists.list}>
        {names.map((name, index) => (
          <li key={index}>
            <Tokens game={game} colours={game.setup.coloursOf(index + 1, names.length, options)} />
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

/** Names those of More options that are on. */
export function summaryOf(
  game: GameUi,
  settings: Settings,
  handicaps: number[],
  againstBots = false,
): string[] {
  const { setup, stakes } = words();
  const { options, shuffle, stake } = settings;
  const parts = [
    options.undo && setup.undo,
    ...game.setup.summary(options, handicaps),
    shuffle && setup.shuffle,
    handicaps.some(Boolean) && setup.headStart,
    stake !== "none" && !againstBots && stakes.playingFor[stake],
  ];
  return parts.flatMap((part) => part || []);
}

interface Props {
  game: GameUi;
  settings: Settings;
  handicaps: number[];
  disabled?: boolean;
  /** Leaves out undo, which is always on for young children. */
  forChildren?: boolean;
  /** Leaves out the stake, since there is nobody to bet with. */
  againstBots?: boolean;
  /** The player's name, for the summary, if its field is among the `children`. */
  player?: string;
  onChange(change: Partial<Settings>): unknown;
  children: ComponentChildren;
}

/** The settings that few people change, folded away. */
export function MoreOptions(props: Props) {
  const {
    game,
    settings,
    handicaps,
    disabled,
    forChildren,
    againstBots,
    player,
    onChange,
    children,
  } = props;
  const summary = summaryOf(game, settings, handicaps, againstBots).join(" · ");
  const { setup, stakes } = words();
  const { Options } = game.setup;
  return (
    <Fold
      boxed
      title={setup.more}
      summary={
        <>
          {player?.trim() && <bdi>{summary ? `${player} · ` : player}</bdi>}
          {summary}
        </>
      }
    >
      <div class={flow.stack}>
        {!againstBots && (
          <Choice
            label={stakes.title}
            value={settings.stake}
            options={Object.entries(stakes.names) as [Settings["stake"], string][]}
            disabled={disabled}
            onChange={(stake) => onChange({ stake })}
          />
        )}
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
