import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Props {
  /** What is about to be done. It is the title, and the button that does it. */
  deed: string;
  verb: string;
  onYes: () => void;
  onClose: () => void;
  /** What follows from it. */
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Sure({ deed, verb, onYes, onClose, children }: Props) {
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={deed} onClose={onClose}>
      <p>{children}</p>
      <Button class="danger" verb={verb} onClick={agree}>
        {deed}
      </Button>
    </Dialog>
  );
}
