import { useEffect, useState } from "preact/hooks";
import { type RoomConnection, useBackend } from "../backend";
import { findGame } from "../games";
import { Barred } from "./Barred";
import { codeInAddress } from "./codes";
import { useWayToGroup } from "./groups/following/wayToGroup";
import { Lost } from "./Lost";
import { Lobby } from "./lobby/Lobby";
import { Table } from "./table/Table";
import { Waiting } from "./Waiting";

/** The connection, and a function that makes a new one. */
function useConnection(code: string | null): [RoomConnection | undefined, () => void] {
  const [connection, setConnection] = useState<RoomConnection>();
  const backend = useBackend();
  const [tries, setTries] = useState(0);
  function retry() {
    setConnection(undefined);
    setTries((count) => count + 1);
  }
  useEffect(() => {
    if (!code) return;
    const opened = backend.connect(code);
    setConnection(opened);
    return () => opened.close();
  }, [code, tries]);
  return [connection, retry];
}

export function Room({ address }: { address: string }) {
  const code = codeInAddress(address);
  const [connection, retry] = useConnection(code);
  const [view, barred] = [connection?.view.value, code ? connection?.barred.value : "no_such_room"];
  if (useWayToGroup(code, view, barred)) return <Waiting />;
  if (barred) return <Barred code={code} refusal={barred} onRetry={retry} />;
  if (!connection || !view) return <Waiting trouble={connection?.trouble.value} />;
  const game = findGame(view.board.game);
  if (!game) return <Lost error="no_such_page" />;
  const room = { connection, view, game };
  return view.phase === "lobby" ? <Lobby {...room} /> : <Table {...room} />;
}
