import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "./texts";

// A file host knows only the site's one page, so there the path goes into the query: `?/t/TABLE`.
const currentPath = (): string =>
  IS_SITE ? (/^\?(\/[^&=]*)/.exec(location.search)?.[1] ?? "/") : location.pathname;

/** Where a path of the app, such as `/r/SHARE#12`, is in the browser. */
export const addressOf = (path: string): string =>
  location.origin + (IS_SITE ? location.pathname + (path === "/" ? "" : `?${path}`) : path);

/** The page on show, such as `/t/TABLE`. */
export const path = signal(currentPath());
addEventListener("popstate", () => {
  path.value = currentPath();
});

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", addressOf(to));
  path.value = currentPath();
  scrollTo(0, 0);
}

/** Change what a reload of this page brings back: the part after the `#`, or the data it keeps. */
export function amend({ hash = location.hash, kept = history.state }): void {
  history.replaceState(kept, "", addressOf(path.peek() + hash));
}

export function Link(props: { href: string; class?: string; children: ComponentChildren }) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(props.href);
  };
  return (
    <a href={addressOf(props.href)} class={props.class} onClick={follow}>
      {props.children}
    </a>
  );
}

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  let Loaded: ComponentType<P> | undefined;
  return (props: P) => {
    const [state, setState] = useState<"loading" | "ready" | "failed">("loading");
    useEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          setState("ready");
        },
        () => setState("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return state === "failed" ? <p role="alert">{t("page.load-failed")}</p> : null;
  };
}
