import type { ComponentChildren } from "preact";
import { fleeting } from "./gestures";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon?: IconName;
  /** `primary`, `quiet`, `danger` or `on`, and any class of the caller's. */
  class?: string;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** A second, smaller line. */
  note?: ComponentChildren;
  /** Looks unavailable but keeps the focus and the click, so that it can say why. */
  off?: boolean;
  /** Why it is `off`: its tooltip, which a screen reader says too. */
  why?: string;
  pressed?: boolean;
  submit?: boolean;
  /** Each of several quick presses counts, as for a zoom. Otherwise a double click is one. */
  repeats?: boolean;
  /** It goes away by itself, so a press may just miss it. */
  fleeting?: boolean;
  /** What a press stands for, such as `treat`; the guide and the tests find buttons by it. */
  verb?: string;
  onClick?: (event: MouseEvent) => void;
  children?: ComponentChildren;
}

export const Wording = ({ note, children }: Pick<Props, "note" | "children">) => (
  <span class="words">
    {children}
    {note && <small>{note}</small>}
  </span>
);

export function Button(props: Props) {
  return (
    <button
      ref={props.fleeting ? fleeting : undefined}
      type={props.submit ? "submit" : "button"}
      class={`button ${props.class ?? ""} ${props.children ? "" : "square"}`}
      aria-label={props.label}
      title={props.why ?? props.label}
      aria-disabled={props.off || undefined}
      aria-pressed={props.pressed}
      data-verb={props.verb}
      data-repeats={props.repeats}
      onClick={props.onClick}
    >
      {props.icon && <Icon name={props.icon} />}
      {props.children && <Wording note={props.note}>{props.children}</Wording>}
    </button>
  );
}

export function Switch(props: {
  on: boolean;
  onChange: (on: boolean) => void;
  note?: string;
  children: ComponentChildren;
}) {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={props.on}
      onClick={() => props.onChange(!props.on)}
    >
      <Wording note={props.note}>{props.children}</Wording>
      <i />
    </button>
  );
}

/** A few alternatives side by side, of which one holds. */
export function Choice<T extends string | number>(props: {
  label: string;
  value: T;
  options: [value: T, words: string, note?: string][];
  onChange: (value: T) => void;
}) {
  return (
    <fieldset class="choice">
      <legend class="caps">{props.label}</legend>
      {props.options.map(([value, words, note]) => (
        <Button
          key={value}
          pressed={value === props.value}
          note={note}
          onClick={() => props.onChange(value)}
        >
          {words}
        </Button>
      ))}
    </fieldset>
  );
}
