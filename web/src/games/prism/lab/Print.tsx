import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/fields";
import { allGames } from "../..";
import { prismWords } from "../text";

export function Print() {
  const t = prismWords().lab;
  const sheets = allGames.flatMap((game) => game.sheets());
  const [chosen, setChosen] = useState("pieces");
  const options = sheets.map(({ id, label }) => [id, label] as const);
  return (
    <>
      <div class="row sheets">
        <Select label={t.sheet} value={chosen} options={options} onChange={setChosen} />
        <Button primary onClick={() => print()}>
          {t.parts.print}
        </Button>
      </div>
      <p class="aside">{t.sameScale}</p>
      <div class="paper">{sheets.find(({ id }) => id === chosen)?.drawing}</div>
    </>
  );
}
