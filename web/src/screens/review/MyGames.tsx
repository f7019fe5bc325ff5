import { useState } from "preact/hooks";
import { useBackend } from "../../backend";
import type { ListedGame } from "../../backend/schema";
import { classes } from "../../classes";
import { words } from "../../text";
import { useAnswer } from "../../ui/answer";
import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import * as flow from "../../ui/flow.module.css";
import * as lists from "../../ui/lists.module.css";
import { Page } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { attempt, toast } from "../../ui/toast";
import { MyAnalyses } from "../analysis/MyAnalyses";
import { StorageLost } from "../StorageLost";
import { Import } from "./Import";
import { ListedGameRow, summaryOf } from "./ListedGame";
import * as listing from "./ListedGame.module.css";

const PAGE_SIZE = 30;

function Games({ first }: { first: ListedGame[] }) {
  const t = words().review;
  const backend = useBackend();
  const [games, setGames] = useState(first);
  const [hasMore, setHasMore] = useState(first.length === PAGE_SIZE);
  const [asked, setAsked] = useState<ListedGame>();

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
      <ul class={classes(lists.list, lists.links, listing.games)}>
        {games.map((listed) => (
          <li key={listed.id}>
            <ListedGameRow listed={listed} />
            <IconButton
              icon="bin"
              label={`${t.delete}: ${summaryOf(listed)}`}
              onClick={() => setAsked(listed)}
            />
          </li>
        ))}
      </ul>
      {hasMore && <Button onClick={() => attempt(showMore())}>{t.more}</Button>}
      {asked && (
        <Confirm
          final
          title={t.delete}
          action={t.deleteDo}
          onConfirm={() => attempt(remove(asked.id))}
          onClose={() => setAsked(undefined)}
        >
          <strong>{summaryOf(asked)}</strong>
          <br />
          {t.deleteAsk}
        </Confirm>
      )}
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
