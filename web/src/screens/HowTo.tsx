import { useState } from "preact/hooks";
import { type GameName, words } from "../text";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { rulePictures } from "./pictures";

function keysOf(game: GameName): [string, string][] {
  const { howTo, play, prism, hex } = words();
  const own: [string, string][] =
    game === "hex"
      ? [["S", hex.swap]]
      : [
          ["[ ]", howTo.keyList.piece],
          ["0–5", howTo.keyList.tabs],
          ["Q E", howTo.keyList.turn],
          ["F", prism.flip],
          ["N", prism.nextFit],
          ["M", prism.myArea],
          ["B", howTo.keyList.boxes],
        ];
  return [
    ["← ↑ ↓ →", howTo.keyList.arrows],
    ["Enter", play.place],
    ["Esc", howTo.keyList.lift],
    ...own,
    ["+ −", howTo.keyList.zoom],
    ["Shift ←", howTo.keyList.pan],
    ["W", play.whole],
  ];
}

export function HowTo({ game, onClose }: { game: GameName; onClose(): void }) {
  const { howTo, games } = words();
  return (
    <Dialog title={`${howTo.title}: ${games[game]}`} onClose={onClose}>
      <ol class="how-to">
        {rulePictures(game).map((picture, index) => (
          <li key={picture.key}>
            <div class={game}>{picture}</div>
            {howTo[game][index]}
          </li>
        ))}
      </ol>
      <p class="aside">{howTo.end[game]}</p>
      <details class="keys">
        <summary>{howTo.keys}</summary>
        <dl>
          {keysOf(game).map(([keys, meaning]) => (
            <div key={keys}>
              <dt>
                <kbd>{keys}</kbd>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
    </Dialog>
  );
}

export function HowToButton({ game }: { game: GameName }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="help" label={words().howTo.title} onClick={() => setOpen(true)} />
      {open && <HowTo game={game} onClose={() => setOpen(false)} />}
    </>
  );
}
