import { useEffect, useState } from "preact/hooks";
import { findCode, findSeatKey } from "../net/codes";
import { api } from "../net/guest";
import { Line } from "../net/line";
import { explain, words } from "../text";
import { Page } from "../ui/Page";
import { attempt } from "../ui/toast";
import { Lost } from "./Lost";
import { Lobby } from "./lobby/Lobby";
import { Table } from "./table/Table";

/** A seat link is claimed before anything else, since it also opens a private or locked room. */
async function claimSeat(code: string): Promise<void> {
  const key = findSeatKey(location.hash);
  if (!key) return;
  const claimed = await attempt(api("POST", `rooms/${code}/commands`, { type: "claim", key }));
  if (claimed) history.replaceState(null, "", `/r/${code}`);
}

function useLine(code: string | null): Line | undefined {
  const [line, setLine] = useState<Line>();
  const [links, setLinks] = useState(0);
  useEffect(() => {
    if (!code) return;
    const ending = new AbortController();
    addEventListener("hashchange", () => setLinks(links + 1), { signal: ending.signal });
    void claimSeat(code).then(() => {
      if (ending.signal.aborted) return;
      const opened = new Line(code);
      ending.signal.addEventListener("abort", () => opened.close());
      setLine(opened);
    });
    return () => ending.abort();
  }, [code, links]);
  return line;
}

export function Room({ address }: { address: string }) {
  const code = findCode(address.replace(/%[0-9a-f]{2}/gi, " "));
  const line = useLine(code);
  const [view, barred] = [line?.view.value, code ? line?.barred.value : "no_such_room"];
  if (barred) return <Lost error={barred} />;
  if (line && view) {
    return view.phase === "lobby" ? <Lobby {...{ line, view }} /> : <Table {...{ line, view }} />;
  }
  const trouble = line?.trouble.value;
  return (
    <Page title="">
      <p class="card centred late" role="status">
        {trouble ? explain(trouble) : words().common.connecting}
      </p>
    </Page>
  );
}
