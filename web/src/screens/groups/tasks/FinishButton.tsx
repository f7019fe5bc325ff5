import { useBackend } from "../../../backend";
import { go, watchScreen } from "../../../router";
import { words } from "../../../text";
import { Button } from "../../../ui/Button";
import { finishTask, taskHere } from "../following/following";

/** For a task that has no end of its own, such as the lab. */
export function FinishButton() {
  const [backend, here] = [useBackend(), taskHere()];
  if (!here) return null;
  const finish = async () => {
    const isStillHere = watchScreen();
    if ((await finishTask(backend)) && isStillHere()) go(`/group/${here.code}`);
  };
  return (
    <Button primary onClick={finish}>
      {words().groups.finishTask}
    </Button>
  );
}
