import { type InGroup, nameOf, notesOn } from "../inGroup";
import { groupWords } from "../words";
import * as css from "./Ledger.module.css";

export interface Line {
  member: number;
  rank?: number;
  figures: (string | number)[];
}

interface Props extends InGroup {
  label: string;
  headings: string[];
  lines: Line[];
  /** Without it the names are plain, with no notes. */
  onPick?(member: number): void;
}

/** A table of figures, with a row for each member. */
export function Ledger({ view, label, headings, lines, onPick }: Props) {
  const t = groupWords();
  const members = new Map(view.members.map((member) => [member.id, member]));
  const isRanked = lines.some(({ rank }) => rank);

  function name(id: number) {
    const member = members.get(id);
    if (!onPick || !member) return <bdi>{nameOf(view, id)}</bdi>;
    return (
      <button type="button" onClick={() => onPick(id)}>
        <bdi>{nameOf(view, id)}</bdi> <small>{notesOn(view, member)}</small>
      </button>
    );
  }

  return (
    <table class={css.ledger} aria-label={label}>
      <thead>
        <tr>
          {isRanked && (
            <th scope="col" aria-label={t.rank}>
              #
            </th>
          )}
          <th scope="col" class={css.who}>
            {t.name}
          </th>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ member, rank, figures }) => (
          <tr key={member} class={view.mine.includes(member) ? css.mine : undefined}>
            {isRanked && <td class={rank === 1 ? css.leader : undefined}>{rank}</td>}
            <th scope="row" class={css.who}>
              {name(member)}
            </th>
            {figures.map((figure, column) => (
              <td key={column}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
