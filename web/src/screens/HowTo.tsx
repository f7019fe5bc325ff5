import { useState } from "preact/hooks";
import type { GameUi } from "../games/game";
import { words } from "../text";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { forInput } from "../ui/input";
import { KeyList } from "../ui/KeyList";
import * as prose from "../ui/prose.module.css";
import * as css from "./HowTo.module.css";

function keysOf(game: GameUi): [string, string][] {
  const { howTo, play } = words();
  return [
    ["← ↑ ↓ →", howTo.keyList.arrows],
    ["Enter", play.place],
    ["Esc", howTo.keyList.lift],
    ...game.keys(),
    ["+ −", howTo.keyList.zoom],
    ["Shift ←", howTo.keyList.pan],
    ["W", play.whole],
  ];
}

export function HowTo({ game, onClose }: { game: GameUi; onClose(): void }) {
  const [{ howTo }, { name, rules, rulesEnd }] = [words(), game.words()];
  return (
    <Dialog title={`${howTo.title}: ${name}`} onClose={onClose}>
      <ol class={css.rules}>
        {game.rulePictures().map((picture, index) => (
          <li key={picture.key}>
            <div class={game.skin.theme}>{picture}</div>
            {rules[index]}
          </li>
        ))}
      </ol>
      <p class={prose.aside}>{forInput(rulesEnd)}</p>
      <KeyList keys={keysOf(game)} />
    </Dialog>
  );
}

export function HowToButton({ game }: { game: GameUi }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="help" label={words().howTo.title} onClick={() => setOpen(true)} />
      {open && <HowTo game={game} onClose={() => setOpen(false)} />}
    </>
  );
}
