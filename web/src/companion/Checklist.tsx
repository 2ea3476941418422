import { Fragment } from "preact";
import { tableId } from "../session/session";
import { stored } from "../storage";
import { t } from "../texts";
import { Icon } from "../ui/Icon";
import { Disease } from "../ui/pieces";
import type { Item } from "./items";

/** Nobody has to tick a line. It only keeps their place in a long list, until the next one. */
const ticked = stored<string[]>("companion-ticked", []);

export const clearTicks = (): void => {
  ticked.value = [];
};

function Words({ item: { marks, words, note } }: { item: Item }) {
  return (
    <>
      <span class="marks">
        {typeof marks === "string" ? (
          <Icon name={marks} size={24} />
        ) : (
          marks.map((colour, index) => (
            <Disease key={index} colour={colour} size={marks.length > 2 ? 16 : 22} />
          ))
        )}
      </span>
      <span class="grow">
        {words}
        {note && <small>{note}</small>}
      </span>
    </>
  );
}

function Task({ item }: { item: Item }) {
  const key = `${tableId.value} ${item.id}`;
  const isDone = ticked.value.includes(key);
  const toggle = () => {
    ticked.value = isDone ? ticked.value.filter((other) => other !== key) : [...ticked.value, key];
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: the whole line is the target, as with a switch
    <button type="button" class="row" role="checkbox" aria-checked={isDone} onClick={toggle}>
      <Words item={item} />
      <span class="box">{isDone && <Icon name="check" />}</span>
    </button>
  );
}

/** With `toDo`, its tasks can be ticked off. */
export function Checklist({ items, toDo }: { items: Item[]; toDo?: boolean }) {
  return (
    <ul class="plain checklist">
      {items.map((item, index) => (
        <Fragment key={item.id}>
          {item.section !== (items[index - 1]?.section ?? "actions") && (
            <li class={`caps of-${item.section}`}>{t(`companion.section.${item.section}`)}</li>
          )}
          <li
            class={`item ${item.isMinor ? "minor" : ""} ${item.isTask ? "task" : ""} ${item.isAlarm ? "alarm" : ""}`}
          >
            {toDo && item.isTask ? (
              <Task item={item} />
            ) : (
              <div class="row">
                <Words item={item} />
              </div>
            )}
          </li>
        </Fragment>
      ))}
    </ul>
  );
}
