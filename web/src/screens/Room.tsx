import { useState } from "preact/hooks";
import { useBackend } from "../backend";
import { findGame } from "../games";
import { Hues } from "../games/Hues";
import { useFeed } from "../ui/feed";
import { Barred } from "./Barred";
import { codeInAddress } from "./codes";
import { useWayToGroup } from "./groups/following/wayToGroup";
import { Lost } from "./Lost";
import { Lobby } from "./lobby/Lobby";
import { Table } from "./table/Table";
import { Waiting } from "./Waiting";

export function Room({ address }: { address: string }) {
  const code = codeInAddress(address);
  const backend = useBackend();
  const [tries, setTries] = useState(0);
  const connection = useFeed(code, backend.connect, tries);
  const [view, barred] = [connection?.view.value, code ? connection?.barred.value : "no_such_room"];
  if (useWayToGroup(code, view, barred)) return <Waiting />;
  if (barred) return <Barred code={code} refusal={barred} onRetry={() => setTries(tries + 1)} />;
  if (!connection || !view) return <Waiting trouble={connection?.trouble.value} />;
  const game = findGame(view.board.game);
  if (!game) return <Lost error="no_such_page" />;
  const room = { connection, view, game };
  return (
    <Hues game={game} hues={view.hues}>
      {view.phase === "lobby" ? <Lobby {...room} /> : <Table {...room} />}
    </Hues>
  );
}
