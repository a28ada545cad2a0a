// The small things that the page is made of.
/// <reference lib="dom" />
import type { Model, Row } from "./model.js";

type Child = Node | string;

/** One bar of a chart. */
export interface Bar {
  readonly rows: Row[];
  readonly label: string;
  readonly title: string;
  readonly isChosen: boolean;
  readonly choose: () => void;
}

/** Makers of elements. A `key` lets the focus find an element again after the page is drawn anew. */
export interface Widgets {
  readonly element: (tag: string, className: string, ...children: Child[]) => HTMLElement;
  readonly button: (className: string, key: string, onClick: () => void, ...children: Child[]) => HTMLElement;
  /** Appends the first of `items`, and a button for the next ones. */
  readonly appendPaged: <T>(parent: HTMLElement, items: T[], first: number, draw: (item: T) => HTMLElement) => void;
  readonly drawBars: (parent: HTMLElement, bars: Bar[]) => void;
  /** `isInPlace` is for a remark that stands under its line. */
  readonly drawRemark: (row: Row, isInPlace?: boolean) => HTMLElement;
}

/** Runs in the browser. `open` shows a place, and the remark that was clicked if it stands there. */
export function pageWidgets(model: Model, open: (file: number, line: number, row?: Row) => void): Widgets {
  const PAGE = 200;
  const FIRST_BARS = 30;
  const { text, format } = model;

  // Users' text reaches the page only through here, as text nodes.
  function element(tag: string, className: string, ...children: Child[]): HTMLElement {
    const node = document.createElement(tag);
    node.className = className;
    node.append(...children);
    return node;
  }

  function button(className: string, key: string, onClick: () => void, ...children: Child[]): HTMLElement {
    const node = element("button", className, ...children);
    node.dataset["key"] = key;
    node.addEventListener("click", onClick);
    return node;
  }

  function appendPaged<T>(parent: HTMLElement, items: T[], first: number, draw: (item: T) => HTMLElement): void {
    for (const item of items.slice(0, first)) parent.append(draw(item));
    if (items.length <= first) return;
    const showMore = (): void => {
      appendPaged(parent, items.slice(first), PAGE, draw);
      const next = more.nextElementSibling as HTMLElement;
      more.remove();
      next.focus({ preventScroll: true });
    };
    const more = parent.appendChild(button("more", "", showMore, `Show more (${format(items.length - first)} left)`));
  }

  function drawBars(parent: HTMLElement, bars: Bar[]): void {
    const sorted = bars.toSorted((a, b) => b.rows.length - a.rows.length);
    const first = Math.max(
      FIRST_BARS,
      parent.querySelectorAll(".bar").length,
      sorted.findIndex((bar) => bar.isChosen) + 1,
    );
    parent.replaceChildren();
    appendPaged(parent, sorted, first, ({ rows, label, title, isChosen, choose }) => {
      const track = element("span", "track");
      const families = model.groupBy(rows, (row) => row.family);
      const counts: string[] = [];
      for (const family of model.families) {
        const count = families.get(family)?.length;
        if (!count) continue;
        track.appendChild(element("span", family)).style.width = `${(100 * count) / sorted[0]!.rows.length}%`;
        counts.push(`${format(count)} ${family}`);
      }
      const total = element("span", "total", format(rows.length));
      const bar = button("bar", `${parent.id} ${title}`, choose, element("span", "", label), total, track);
      bar.title = `${title}: ${counts.join(", ")}`;
      bar.ariaPressed = String(isChosen);
      return bar;
    });
  }

  /** A place is a link only where there is source to show. */
  function drawPlace(key: string, file: number, line: number, column: number, row?: Row): HTMLElement {
    const label = model.shortPath(file) + model.positionOf(file, line, column);
    const source = model.files[file]?.source;
    const place =
      source && "text" in source ? button("link", key, () => open(file, line, row), label) : element("span", "", label);
    place.title = model.pathOf(file) + (source && "problem" in source ? `\n${source.problem}` : "");
    return place;
  }

  function drawRemark(row: Row, isInPlace = false): HTMLElement {
    const details = element("div", "details");
    if (!isInPlace) details.append(drawPlace(`place ${row.index}`, row.file, row.line, row.column, row));
    else if (row.column > 0) details.append(element("span", "", `column ${row.column}`));
    details.append(...model.labelsOf(row).map((label) => element("span", "", label)));
    for (const [index, [key, value, file, line, column]] of row.related.entries()) {
      const place = drawPlace(`place ${row.index} ${index}`, file!, line!, column!);
      details.appendChild(element("span", "related", `${text(key!)} `, place)).title = text(value!);
    }
    if (text(row.fn)) details.appendChild(element("span", "function", `in ${text(row.fn)}`)).title = text(row.fn);
    const message = element("div", "message", element("span", "kind", row.kind), row.message.map(text).join("").trim());
    const node = element("div", `remark ${row.family}`, message, details);
    node.dataset["key"] = `remark ${row.index}`;
    node.tabIndex = -1;
    return node;
  }

  return { element, button, appendPaged, drawBars, drawRemark };
}
