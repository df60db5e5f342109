import { useLayoutEffect } from "preact/hooks";

const TYPED_IN = "select, input:not([type=checkbox], [type=range])";

/** A control that was clicked has the focus only by accident. One that Tab reached has it on purpose. */
let focusedByPointer = false;
addEventListener("pointerdown", () => (focusedByPointer = true));

function controlUses(key: string, control: Element): boolean {
  if (control.matches(TYPED_IN)) return true;
  if (key !== " ") return control.matches("[type=range]");
  return !focusedByPointer && control.matches("button, summary, [type=checkbox]");
}

/** Gives keys a meaning on the whole page, except where the focused control has its own use for them. */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const { key } = event;
      const target = event.target as HTMLElement;
      if (key === "Tab") focusedByPointer = false;
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      if (modified || !(key in actions) || controlUses(key, target)) return;
      event.preventDefault();
      // Some browsers press a focused control when the space bar comes up again.
      if (key === " ") target.blur();
      actions[key]();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
