// The view, as the part of the page's address after the "#".
/// <reference lib="dom" />

/** All that decides what the page shows. An absent pass or name means all, and an empty one the empty one. */
export interface View {
  readonly search?: string | undefined;
  readonly pass?: string | undefined;
  readonly name?: string | undefined;
  /** The kinds that are not shown, with commas between. */
  readonly hide?: string | undefined;
  readonly file?: string | undefined;
  readonly line?: string | undefined;
  /** The number of the remark that was opened. */
  readonly remark?: string | undefined;
}

/** Where the reader was in a view when they left it. Unlike the view, it stays in this tab's history. */
export interface Bookmark {
  readonly scroll: number;
  /** How many remarks of a list were drawn. */
  readonly drawn: number;
  /** The `data-key` of the element that had the focus. */
  readonly focus: string | undefined;
  readonly place: { readonly line: number; readonly top: number } | undefined;
}

/** The page's address and history. */
export interface Address {
  view(): View;
  bookmark(): Bookmark | undefined;
  /** Goes to a view, unless it is the present one. Successive steps with the same `run` share one entry of the history. */
  go(view: View, leaving: Bookmark, run?: string): void;
}

/** Runs in the browser. */
export function pageAddress(): Address {
  let lastRun: string | undefined;
  addEventListener("popstate", () => (lastRun = undefined));
  history.scrollRestoration = "manual";
  return {
    view: () => Object.fromEntries(new URLSearchParams(location.hash.slice(1))),
    bookmark: () => (history.state as Bookmark | null) ?? undefined,
    go(view, leaving, run) {
      const entries = Object.entries(view).filter((entry): entry is [string, string] => entry[1] !== undefined);
      const query = new URLSearchParams(entries).toString().replaceAll("%2F", "/");
      if (query === location.hash.slice(1)) return;
      const url = `${location.href.split("#")[0]}#${query}`;
      if (run !== undefined && run === lastRun) history.replaceState(null, "", url);
      else {
        history.replaceState(leaving, "");
        history.pushState(null, "", url);
      }
      lastRun = run;
    },
  };
}
