import { useBackend } from "../../../backend";
import { go } from "../../../router";
import { words } from "../../../text";
import { Button } from "../../../ui/Button";
import { finishTask, taskHere } from "../following/following";

/** For a task that has no end of its own, such as the lab. */
export function FinishButton() {
  const [backend, here] = [useBackend(), taskHere()];
  if (!here) return null;
  return (
    <Button primary onClick={async () => (await finishTask(backend)) && go(`/group/${here.code}`)}>
      {words().groups.task.finish}
    </Button>
  );
}
