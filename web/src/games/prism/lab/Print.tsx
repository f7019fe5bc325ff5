import { useState } from "preact/hooks";
import { classes } from "../../../classes";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/fields";
import * as flow from "../../../ui/flow.module.css";
import * as prose from "../../../ui/prose.module.css";
import type { Sheet } from "../../game";
import { PEOPLE } from "./facts";
import { GameSet } from "./GameSet";
import * as css from "./Print.module.css";
import { MyShapes, Worksheet } from "./Worksheet";
import { labWords } from "./words";

function ownSheets(): (Sheet & { help?: string })[] {
  const t = labWords();
  return [
    { id: "worksheet", label: t.worksheet.both, drawing: <Worksheet /> },
    { id: "found", label: t.myShapes, drawing: <MyShapes />, help: t.myShapesHelp },
    ...[false, true].flatMap((quick) =>
      PEOPLE.map((players) => ({
        id: `${quick ? "quick" : "prism"} ${players}`,
        label: (quick ? t.quickSetFor : t.setFor)(players),
        drawing: <GameSet key={`${players} ${quick}`} players={players} quick={quick} />,
      })),
    ),
  ];
}

export function Print({ boards }: { boards: Sheet[] }) {
  const t = labWords();
  const sheets: ReturnType<typeof ownSheets> = [...ownSheets(), ...boards];
  const [chosen, setChosen] = useState("worksheet");
  const options = sheets.map(({ id, label }) => [id, label] as const);
  const sheet = sheets.find(({ id }) => id === chosen);
  return (
    <>
      <div class={classes(flow.row, css.sheets)}>
        <Select label={t.sheet} value={chosen} options={options} onChange={setChosen} />
        <Button primary onClick={() => print()}>
          {t.parts.print}
        </Button>
      </div>
      {sheet?.help && <p class={prose.aside}>{sheet.help}</p>}
      <div class={css.paper} data-paper>
        {sheet?.drawing}
      </div>
    </>
  );
}
