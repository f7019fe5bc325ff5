import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../../classes";
import { isSite } from "../../place";
import { words } from "../../text";
import { IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import * as lists from "../../ui/lists.module.css";
import { attempt } from "../../ui/toast";
import * as listing from "./ListedGame.module.css";

interface Props<Row> {
  rows: Row[];
  texts: { delete: string; deleteAsk: string };
  /** One line that tells a row from the others. */
  summaryOf(row: Row): string;
  onDelete(id: string): Promise<void>;
  children(row: Row): ComponentChildren;
}

/** A list of games or analyses, each with a bin that asks first. */
export function Deletable<Row extends { id: string }>(props: Props<Row>) {
  const { rows, texts, summaryOf, onDelete, children } = props;
  const [asked, setAsked] = useState<Row>();
  return (
    <>
      <ul class={classes(lists.list, lists.links, listing.games)}>
        {rows.map((row) => (
          <li key={row.id}>
            {children(row)}
            <IconButton
              icon="bin"
              label={`${texts.delete}: ${summaryOf(row)}`}
              onClick={() => setAsked(row)}
            />
          </li>
        ))}
      </ul>
      {asked && (
        <Confirm
          final
          title={texts.delete}
          action={words().review.deleteDo}
          onConfirm={() => attempt(onDelete(asked.id))}
          onClose={() => setAsked(undefined)}
        >
          <strong>{summaryOf(asked)}</strong>
          <br />
          {(isSite ? words().site : texts).deleteAsk}
        </Confirm>
      )}
    </>
  );
}
