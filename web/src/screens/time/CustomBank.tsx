import type { Bank } from "../../backend/schema";
import { range } from "../../lists";
import { words } from "../../text";
import { Select } from "../../ui/fields";
import * as fields from "../../ui/fields.module.css";

const MINUTES = [...range(10).map((n) => n + 1), 12, 15, 20, 25, 30, 45, 60, 90, 120, 180];
const SECONDS = MINUTES.map((minutes) => 60 * minutes);
const INCREMENTS = [...range(11), 12, 15, 20, 30, 45, 60];

export function CustomBank(props: {
  value: Bank;
  disabled?: boolean;
  onChange(bank: Bank): unknown;
}) {
  const t = words().clocks;
  function field(part: keyof Bank, offered: number[], name: (seconds: number) => string) {
    const value = props.value[part] ?? 0;
    // A program may have set a value that the page does not offer.
    const values = [...new Set([...offered, value])].sort((a, b) => a - b);
    return (
      <div class={fields.field}>
        <span>{t.bank[part]}</span>
        <Select
          {...{ value, label: t.bank[part], disabled: props.disabled }}
          options={values.map((one) => [one, name(one)] as const)}
          onChange={(chosen) => props.onChange({ ...props.value, [part]: chosen })}
        />
      </div>
    );
  }
  return (
    <>
      {field("seconds", SECONDS, t.length)}
      {field("increment", INCREMENTS, t.seconds)}
    </>
  );
}
