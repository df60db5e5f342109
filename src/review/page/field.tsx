import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly saved?: string | number;
  readonly placeholder?: string;
  /** `words` has several lines. */
  readonly kind: "points" | "item-points" | "words";
  readonly focused?: boolean;
  /** It calls `saved` once the text is saved. */
  readonly onSave: (text: string, saved?: () => void) => void;
  /** The field was left, and has nothing that is not saved. */
  readonly onDone?: () => void;
}

/** Saves when it is left, or on Enter. Escape puts back what was saved. */
export function Field(props: Props): JSX.Element {
  const { label, placeholder, kind, focused, onSave, onDone } = props;
  const saved = `${props.saved ?? ""}`;
  const element = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (element.current) element.current.value = saved;
  }, [saved]);
  useLayoutEffect(() => {
    if (focused) element.current?.focus();
  }, []);

  function press(event: KeyboardEvent): void {
    const field = event.currentTarget as HTMLInputElement;
    const isEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (!isEnter && event.key !== "Escape") return;
    if (!isEnter) field.value = saved;
    event.preventDefault();
    field.blur();
  }

  function leave({ currentTarget }: FocusEvent): void {
    const { value } = currentTarget as HTMLInputElement;
    // After a look at another window, the marker goes on typing here.
    const done = document.activeElement === currentTarget ? undefined : onDone;
    if (value !== saved) onSave(value, done);
    else done?.();
  }

  const shared = {
    ref: element,
    class: kind,
    "aria-label": label,
    placeholder,
    onKeyDown: press,
    onBlur: leave,
  };
  return kind === "words" ? (
    <textarea rows={1} {...shared} />
  ) : (
    <input inputMode="decimal" onFocus={() => element.current?.select()} {...shared} />
  );
}
