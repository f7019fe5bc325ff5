import { useEffect } from "preact/hooks";
import { useCapability } from "../../backend";
import { useChanged } from "../../ui/change";
import { useFeed } from "../../ui/feed";
import * as flow from "../../ui/flow.module.css";
import { Page } from "../../ui/Page";
import { toast } from "../../ui/toast";
import { codeInAddress } from "../codes";
import { Lost } from "../Lost";
import { Trouble } from "../table/Notices";
import { Waiting } from "../Waiting";
import { follow } from "./following/following";
import { JoinGroup } from "./joining/JoinGroup";
import { Overview } from "./Overview";
import { Printout } from "./results/Printout";
import { Wall } from "./wall/Wall";
import { groupWords } from "./words";

/** A group's screens. `part` is what follows the code in the address. */
export function Group({ address, part }: { address: string; part: string }) {
  const code = codeInAddress(address);
  const connection = useFeed(code, useCapability("groups").connect);
  const [view, barred] = [
    connection?.view.value,
    code ? connection?.barred.value : "no_such_group",
  ];
  const isInside = Boolean(view && (view.is_organiser || view.me !== null));
  useEffect(() => {
    if (isInside) follow(code);
  }, [isInside]);
  useChanged(isInside, (wasInside) => wasInside && !barred && toast(groupWords().noLongerIn));
  if (barred) return <Lost error={barred} />;
  if (!connection || !view) return <Waiting trouble={connection?.trouble.value} />;
  const group = { connection, view };
  if (part === "wall" && view.is_organiser) return <Wall {...group} />;
  if (part === "print" && isInside) return <Printout {...group} />;
  return (
    <Page title={view.name} up={["/groups", groupWords().title]}>
      <Trouble connection={connection} />
      {isInside ? (
        <Overview {...group} />
      ) : (
        <section class={flow.card}>
          <JoinGroup {...group} />
        </section>
      )}
    </Page>
  );
}
