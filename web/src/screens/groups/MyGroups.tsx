import { useCapability } from "../../backend";
import { classes } from "../../classes";
import { go, Link, watchScreen } from "../../router";
import { useAnswer } from "../../ui/answer";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { NameInput } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import { Icon } from "../../ui/Icon";
import * as lists from "../../ui/lists.module.css";
import { NeedsServer, useHasServer } from "../../ui/NeedsServer";
import { Page } from "../../ui/Page";
import { attempt } from "../../ui/toast";
import { Join } from "../Join";
import { groupWords } from "./words";

export function MyGroups() {
  const t = groupWords();
  const groups = useCapability("groups");
  const hasServer = useHasServer();
  const mine = useAnswer(async () => (hasServer ? groups.mine() : undefined), hasServer);

  async function create(name: string) {
    const isStillHere = watchScreen();
    const code = await groups.create(name);
    if (isStillHere()) go(`/group/${code}`);
  }

  return (
    <Page title={t.title}>
      {!hasServer && (
        <section class={flow.card}>
          <NeedsServer to="groups" />
        </section>
      )}
      {Boolean(mine?.length) && (
        <section class={flow.card}>
          <h2>{t.mine}</h2>
          <ul class={classes(lists.list, lists.links)}>
            {mine?.map(({ code, name, members, is_organiser }) => (
              <li key={code}>
                <Link to={`/group/${code}`}>
                  <span class={flow.grow}>
                    <strong>
                      <bdi>{name}</bdi>
                    </strong>
                    <small>
                      {[t.members(members), is_organiser && t.organiser]
                        .filter(Boolean)
                        .join(" · ")}
                    </small>
                  </span>
                  <Icon name="forward" />
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
      {mine && (
        <div class={flow.columns}>
          <Form class={flow.card} onSubmit={(read) => attempt(create(read("name")))}>
            <h2>{t.create.title}</h2>
            <p>{t.create.help}</p>
            <NameInput name="name" label={t.create.name} hint={t.create.example} initial="" />
            <Button primary>{t.create.make}</Button>
          </Form>
          <Join onFound={go} />
        </div>
      )}
    </Page>
  );
}
