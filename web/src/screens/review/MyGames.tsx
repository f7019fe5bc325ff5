import { useState } from "preact/hooks";
import { useBackend } from "../../backend";
import type { ListedGame } from "../../backend/schema";
import { words } from "../../text";
import { useAnswer } from "../../ui/answer";
import { Button } from "../../ui/Button";
import * as flow from "../../ui/flow.module.css";
import { Page } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { attempt, toast } from "../../ui/toast";
import { MyAnalyses } from "../analysis/MyAnalyses";
import { StorageLost } from "../StorageLost";
import { Deletable } from "./Deletable";
import { Import } from "./Import";
import { ListedGameRow, summaryOf } from "./ListedGame";

const PAGE_SIZE = 30;

function Games({ first }: { first: ListedGame[] }) {
  const t = words().review;
  const backend = useBackend();
  const [games, setGames] = useState(first);
  const [hasMore, setHasMore] = useState(first.length === PAGE_SIZE);

  async function showMore() {
    const next = await backend.games.list(games.length);
    setGames((shown) => [
      ...shown,
      ...next.filter(({ id }) => !shown.some((one) => one.id === id)),
    ]);
    setHasMore(next.length === PAGE_SIZE);
  }

  async function remove(id: string) {
    await backend.games.delete(id);
    setGames((shown) => shown.filter((one) => one.id !== id));
    toast(t.deleted);
  }

  return (
    <>
      {!games.length && !hasMore && <p class={prose.aside}>{t.none}</p>}
      <Deletable rows={games} texts={t} summaryOf={summaryOf} onDelete={remove}>
        {(listed) => <ListedGameRow listed={listed} />}
      </Deletable>
      {hasMore && <Button onClick={() => attempt(showMore())}>{t.more}</Button>}
    </>
  );
}

export function MyGames() {
  const backend = useBackend();
  /** An import that stays on this screen adds a game to the list. */
  const [latest, setLatest] = useState("");
  const server = backend.server.value;
  const isLost = backend.device.isLost.value;
  const key = [latest, server, isLost].join();
  const first = useAnswer(() => backend.games.list(0), key);
  return (
    <Page title={words().review.myGames}>
      <div class={flow.columns}>
        <div class={flow.stack}>
          <Import onImported={setLatest} />
          <MyAnalyses />
        </div>
        <section class={flow.card}>
          <StorageLost />
          {server === "away" && <p class={prose.aside}>{words().offline.onlyThese}</p>}
          {first && (first.length > 0 || !isLost) && <Games key={key} first={first} />}
        </section>
      </div>
    </Page>
  );
}
