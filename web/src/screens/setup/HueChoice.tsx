import { useState } from "preact/hooks";
import type { GameUi } from "../../games/game";
import { Hues, hueOf, useColourNames, useHues } from "../../games/Hues";
import { Tokens } from "../../games/Tokens";
import { words } from "../../text";
import { Dialog } from "../../ui/Dialog";
import * as fields from "../../ui/fields.module.css";
import * as prose from "../../ui/prose.module.css";
import * as css from "./HueChoice.module.css";

export const offersHues = (game: GameUi) => game.skin.paints !== undefined;

interface Props {
  game: GameUi;
  /** The seat's colours. The choice is for the first. */
  colours: number[];
  /** The hues that cannot be had. */
  taken?: number[];
  onChange(hue: number): unknown;
}

/** Every hue side by side. */
export function HueChoice({ game, colours: [colour = 1], taken = [], onChange }: Props) {
  const [names, chosen] = [game.words().colours, hueOf(useHues(), colour)];
  return (
    <fieldset class={css.choice}>
      <legend class={fields.title}>{`${words().setup.yourColour}: ${names[chosen - 1]}`}</legend>
      <Hues game={game} hues={[]}>
        {names.map((name, index) => (
          <button
            key={name}
            type="button"
            title={name}
            aria-label={name}
            aria-pressed={index + 1 === chosen}
            disabled={taken.includes(index + 1)}
            onClick={() => onChange(index + 1)}
          >
            <Tokens game={game} colours={[index + 1]} />
          </button>
        ))}
      </Hues>
    </fieldset>
  );
}

/** A seat's first colour has the seat's number. */
export function otherPeople(seats: { mine: boolean }[], names: string[], seat: number) {
  return seats.flatMap(({ mine }, index): ButtonProps["others"] =>
    mine && index + 1 !== seat ? [[names[index] ?? "", index + 1]] : [],
  );
}

interface ButtonProps extends Props {
  name: string;
  /** The other people at this screen. */
  others: [name: string, colour: number][];
}

/** For one of several people at a screen: their colours, as a button that opens the choice. */
export function HueButton({ name, others, onChange, ...choice }: ButtonProps) {
  const { game, colours } = choice;
  const hueNames = useColourNames(game.words().colours);
  const [isOpen, setOpen] = useState(false);
  const title = words().setup.colourOf(name);
  const label = `${title}: ${hueNames[(colours[0] ?? 1) - 1]}`;
  function choose(hue: number) {
    setOpen(false);
    return onChange(hue);
  }
  return (
    <>
      <button
        type="button"
        class={css.opener}
        title={label}
        aria-label={label}
        onClick={() => setOpen(true)}
      >
        <Tokens {...{ game, colours }} />
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <HueChoice {...choice} onChange={choose} />
          {others.length > 0 && (
            <p class={prose.aside}>
              {words().setup.inUse(
                others.map(([who, colour]) => `${hueNames[colour - 1]} (${who})`),
              )}
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}
