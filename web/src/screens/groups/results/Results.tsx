import { useState } from "preact/hooks";
import { useCapability } from "../../../backend";
import { range } from "../../../lists";
import { language } from "../../../text/catalogue";
import { Button, LinkButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Select } from "../../../ui/fields";
import { attempt } from "../../../ui/toast";
import type { Closing, InGroup } from "../inGroup";
import { groupWords } from "../words";

/** How long a download's URL lasts: enough for a browser that asks where to save. */
const KEPT_MS = 600_000;

/** The results as files, and on paper. */
export function Results({ view, onClose }: InGroup & Closing) {
  const t = groupWords();
  const groups = useCapability("groups");
  const [season, setSeason] = useState(view.season);

  async function save(rows: "members" | "games") {
    const file = await groups.results(view.code, { rows, season, language: language.value });
    const parts = [view.name, view.season > 1 && t.season(season), t.results.files[rows]];
    const download = `${parts.filter(Boolean).join(" - ")}.csv`;
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  }

  return (
    <Dialog title={t.results.title} onClose={onClose}>
      {view.season > 1 && (
        <Select
          label={t.results.season}
          value={season}
          options={range(view.season).map((n) => [n + 1, t.season(n + 1)] as const)}
          onChange={setSeason}
        />
      )}
      <Button primary onClick={() => attempt(save("members"))}>
        {t.results.members}
      </Button>
      <Button onClick={() => attempt(save("games"))}>{t.results.games}</Button>
      {season === view.season && (
        <LinkButton to={`/group/${view.code}/print`}>{t.results.print}</LinkButton>
      )}
    </Dialog>
  );
}
