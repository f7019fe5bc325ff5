import { useState } from "preact/hooks";
import type { Options } from "../../backend";
import { allGames } from "../../games";
import type { GameUi } from "../../games/game";
import { go } from "../../router";
import { words } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { GameChoice, PlayerCount } from "../setup/options";
import { boardAddress } from "./addresses";

function NewBoard({ onClose }: { onClose(): void }) {
  const t = words();
  const [game, setGame] = useState(allGames.at(-1) as GameUi);
  const [chosen, setChosen] = useState<Record<string, Options>>({});
  const { defaults, optionsFor, BoardField, Options: More } = game.setup;
  const [seats, setSeats] = useState(4);
  const options = { ...defaults.options, ...chosen[game.name], ...optionsFor(seats) };
  const onChange = (part: Options) =>
    setChosen({ ...chosen, [game.name]: { ...options, ...part } });
  const open = () => go(boardAddress({ game: game.name, options, moves: [] }), "replaceState");
  return (
    <Dialog title={t.analysis.empty} onClose={onClose}>
      <GameChoice value={game} onChange={setGame} />
      <PlayerCount game={game} value={seats} onChange={setSeats} />
      {BoardField && <BoardField {...{ options, onChange }} />}
      {More && <More {...{ options, onChange }} />}
      <Button primary onClick={open}>
        {t.analysis.open}
      </Button>
    </Dialog>
  );
}

export function NewBoardButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{words().analysis.empty}</Button>
      {isOpen && <NewBoard onClose={() => setOpen(false)} />}
    </>
  );
}
