import { isSite } from "../place";
import { go } from "../router";
import { words } from "../text";
import { Button } from "../ui/Button";
import * as flow from "../ui/flow.module.css";
import { Page } from "../ui/Page";
import { spaced } from "./codes";
import { SeatHelp } from "./devices/SeatHelp";
import { Join } from "./Join";
import { Lost } from "./Lost";

/** In place of a room that does not let me in. */
export function Barred(props: { code: string | null; refusal: string; onRetry(): void }) {
  const { code, refusal, onRetry } = props;
  if (refusal === "removed" || refusal === "reserved") return <Lost error={refusal} />;
  if (isSite && refusal === "no_such_room") return <Lost error={refusal} />;
  if (refusal !== "no_such_room") {
    return (
      <Lost error={refusal}>
        <Button onClick={onRetry}>{words().learn.again}</Button>
        {!isSite && <SeatHelp />}
      </Lost>
    );
  }

  function found(address: string) {
    go(address, "replaceState");
    onRetry();
  }

  return (
    <Page title="">
      <Join initial={{ code: code ? spaced(code) : "", refusal }} onFound={found} />
      <section class={flow.card}>
        <SeatHelp open />
      </section>
    </Page>
  );
}
