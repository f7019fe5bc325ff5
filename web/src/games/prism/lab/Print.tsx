import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/fields";
import type { Sheet } from "../../game";
import { prismWords } from "../text";
import { PEOPLE } from "./facts";
import { GameSet } from "./GameSet";
import { MyShapes, Worksheet } from "./Worksheet";

function ownSheets(): (Sheet & { help?: string })[] {
  const t = prismWords().lab;
  return [
    { id: "worksheet", label: t.worksheet.both, drawing: <Worksheet /> },
    { id: "found", label: t.myShapes, drawing: <MyShapes />, help: t.myShapesHelp },
    ...PEOPLE.map((players) => ({
      id: `prism ${players}`,
      label: t.setFor(players),
      drawing: <GameSet players={players} />,
    })),
  ];
}

export function Print({ boards }: { boards: Sheet[] }) {
  const t = prismWords().lab;
  const sheets: ReturnType<typeof ownSheets> = [...ownSheets(), ...boards];
  const [chosen, setChosen] = useState("worksheet");
  const options = sheets.map(({ id, label }) => [id, label] as const);
  const sheet = sheets.find(({ id }) => id === chosen);
  return (
    <>
      <div class="row sheets">
        <Select label={t.sheet} value={chosen} options={options} onChange={setChosen} />
        <Button primary onClick={() => print()}>
          {t.parts.print}
        </Button>
      </div>
      {sheet?.help && <p class="aside">{sheet.help}</p>}
      <div class="paper">{sheet?.drawing}</div>
    </>
  );
}
