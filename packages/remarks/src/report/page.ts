// The script of the report. It runs in the browser, from its own source text.
/// <reference lib="dom" />
import type { ReportData } from "./data.js";

/** Draws the page. It is copied into the report as text, so it can use nothing outside itself. */
export function runPage({ strings, files, remarks: packed }: ReportData): void {
  const FAMILIES = ["passed", "missed", "analysis", "unknown"];
  const LIST_PAGE = 200;
  const REMARKS_PER_LINE = 4;
  const BLOCK_LINES = 100;
  const LINE_HEIGHT = 19;
  const REMARK_HEIGHT = 50;

  const text = (id: number): string => strings[id]!;
  const remarks = packed.map(([family, kind, pass, name, fn, file, line, column, hotness, count, message, related]) => {
    const labels = { family: text(family), kind: text(kind), pass: text(pass), name: text(name) };
    return { ...labels, fn, file, line, column, hotness, count, message, related, words: [pass, name, fn, ...message] };
  });
  type Row = (typeof remarks)[number];

  const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;
  const form = byId<HTMLFormElement>("filters");
  const search = byId<HTMLInputElement>("search");
  const passMenu = byId<HTMLSelectElement>("pass");
  const nameMenu = byId<HTMLSelectElement>("name");
  const view = byId("view");
  const kindBoxes = new Map<string, HTMLInputElement>();
  let lowerCase: string[] | undefined;
  let openFile: number | undefined;
  let observer: IntersectionObserver | undefined;

  // Users' text reaches the page only through here, as text nodes.
  function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
    const node = document.createElement(tag);
    node.className = className;
    node.append(...children);
    return node;
  }

  function button(className: string, onClick: () => void, ...children: (Node | string)[]): HTMLElement {
    const node = element("button", className, ...children);
    node.addEventListener("click", onClick);
    return node;
  }

  const format = (count: number): string => count.toLocaleString("en-US");
  const pathOf = (file: number): string => files[file]?.path ?? "(no location)";
  const shortPath = (file: number): string => pathOf(file).split("/").slice(-2).join("/");

  function groupBy<K>(rows: Row[], keyOf: (row: Row) => K): Map<K, Row[]> {
    const groups = new Map<K, Row[]>();
    for (const row of rows) {
      const group = groups.get(keyOf(row));
      if (group) group.push(row);
      else groups.set(keyOf(row), [row]);
    }
    return groups;
  }

  /** Appends the first of `items`, and a button for the next ones. */
  function appendPaged<T>(parent: HTMLElement, items: T[], first: number, draw: (item: T) => HTMLElement): void {
    parent.append(...items.slice(0, first).map(draw));
    if (items.length <= first) return;
    const more = button(
      "more",
      () => {
        more.remove();
        appendPaged(parent, items.slice(first), LIST_PAGE, draw);
      },
      `Show more (${format(items.length - first)} left)`,
    );
    parent.append(more);
  }

  /** Each word must be somewhere in a remark. It is sought once in each string, not in each remark. */
  function searchRows(rows: Row[]): Row[] {
    for (const word of search.value.toLowerCase().split(/\s+/).filter(Boolean)) {
      lowerCase ??= strings.map((string) => string.toLowerCase());
      const inString = lowerCase.map((string) => string.includes(word));
      const inPath = files.map((file) => file.path.toLowerCase().includes(word));
      rows = rows.filter((row) => inPath[row.file] || row.words.some((id) => inString[id]));
    }
    return rows;
  }

  function drawBars<K>(
    id: string,
    groups: Map<K, Row[]>,
    chosen: K | undefined,
    label: (key: K) => [string, string],
    choose: (key: K) => void,
  ): void {
    const sorted = [...groups].sort((a, b) => b[1].length - a[1].length);
    byId(id).replaceChildren();
    appendPaged(byId(id), sorted, 30, ([key, rows]) => {
      const track = element("span", "track");
      const families = groupBy(rows, (row) => row.family);
      const [short, full] = label(key);
      const counts: string[] = [];
      for (const family of FAMILIES) {
        const count = families.get(family)?.length;
        if (!count) continue;
        track.appendChild(element("span", family)).style.width = `${(100 * count) / sorted[0]![1].length}%`;
        counts.push(`${format(count)} ${family}`);
      }
      const bar = button(
        "bar",
        () => choose(key),
        element("span", "", short),
        element("span", "total", format(rows.length)),
        track,
      );
      bar.title = `${full}: ${counts.join(", ")}`;
      bar.ariaPressed = String(key === chosen);
      return bar;
    });
  }

  function drawPlace(file: number, line: number, column: number): HTMLElement {
    const label = [shortPath(file), line, line && column].filter(Boolean).join(":");
    const place = files[file]?.source ? button("link", () => open(file, line), label) : element("span", "", label);
    place.title = pathOf(file);
    return place;
  }

  function drawRemark(row: Row, isInPlace = false): HTMLElement {
    const details = element("div", "details");
    if (!isInPlace) details.append(drawPlace(row.file, row.line, row.column));
    else if (row.column > 0) details.append(element("span", "", `column ${row.column}`));
    details.append(element("span", "", `${row.pass}/${row.name}`));
    if (row.hotness >= 0) details.append(element("span", "", `hotness ${format(row.hotness)}`));
    if (row.count > 1) details.append(element("span", "", `${format(row.count)} times`));
    for (const [key, value, file, line, column] of row.related) {
      details.appendChild(element("span", "related", `${text(key!)} `, drawPlace(file!, line!, column!))).title = text(
        value!,
      );
    }
    if (text(row.fn)) details.appendChild(element("span", "function", `in ${text(row.fn)}`)).title = text(row.fn);
    const message = element("div", "message", element("span", "kind", row.kind), row.message.map(text).join("").trim());
    return element("div", `remark ${row.family}`, message, details);
  }

  /** Marks the token at each remark's column, which LLVM counts in bytes of UTF-8. */
  function drawCode(code: string, rows: Row[]): HTMLElement {
    const node = element("span", "code");
    const bytes = new TextEncoder().encode(rows.length > 0 ? code : "");
    let at = 0;
    for (const [column, [row]] of [...groupBy(rows, (row) => row.column)].sort((a, b) => a[0] - b[0])) {
      const start = column > 0 ? new TextDecoder().decode(bytes.subarray(0, column - 1)).length : -1;
      const token = start >= at ? /^(?:\w+|[^])/u.exec(code.slice(start))?.[0] : undefined;
      if (token === undefined) continue;
      node.append(code.slice(at, start), element("mark", row!.family, token));
      at = start + token.length;
    }
    node.append(code.slice(at));
    return node;
  }

  /** Lays out empty blocks of about the right height, and fills each as it comes into sight. */
  function drawSource(lines: string[], rows: Row[], target: number): void {
    const byLine = groupBy(rows, (row) => row.line);
    const fillers = new Map<Element, () => void>();
    const fill = (block: Element | undefined): void => {
      if (block) fillers.get(block)?.();
      if (block) fillers.delete(block);
    };
    observer = new IntersectionObserver(
      (entries) => entries.forEach((entry) => entry.isIntersecting && fill(entry.target)),
      { root: byId("main"), rootMargin: "600px" },
    );
    const blocks: HTMLElement[] = [];
    for (let first = 1; first <= lines.length; first += BLOCK_LINES) {
      const numbers = Array.from(
        { length: Math.min(BLOCK_LINES, lines.length - first + 1) },
        (_, index) => first + index,
      );
      const shown = numbers.reduce((sum, line) => sum + Math.min(byLine.get(line)?.length ?? 0, REMARKS_PER_LINE), 0);
      const block = view.appendChild(element("div", "block"));
      block.style.height = `${numbers.length * LINE_HEIGHT + shown * REMARK_HEIGHT}px`;
      fillers.set(block, () => {
        block.style.height = "";
        for (const line of numbers) {
          const here = byLine.get(line) ?? [];
          block.append(
            element(
              "div",
              line === target ? "line target" : "line",
              element("span", "number", `${line}`),
              drawCode(lines[line - 1]!, here),
            ),
          );
          if (here.length > 0)
            appendPaged(block.appendChild(element("div", "")), here, REMARKS_PER_LINE, (row) => drawRemark(row, true));
        }
      });
      observer.observe(block);
      blocks.push(block);
    }
    const index = Math.floor((target - 1) / BLOCK_LINES);
    for (const near of [index - 1, index, index + 1]) fill(blocks[near]);
    view.querySelector(".target")?.scrollIntoView({ block: "center" });
  }

  function drawList(rows: Row[], notice?: string): void {
    if (notice) view.append(element("p", "notice", notice));
    appendPaged(view.appendChild(element("div", "")), rows, notice ? 20 : LIST_PAGE, (row) => drawRemark(row));
  }

  function drawFile(file: number, rows: Row[], target: number | undefined): void {
    const source = files[file]?.source;
    if (!source || "problem" in source) return drawList(rows, source?.problem);
    const lines = source.text.replace(/\r?\n$/, "").split(/\r\n?|\n/);
    const lineless = rows.filter((row) => row.line === 0);
    const beyond = rows.filter((row) => row.line > lines.length);
    if (beyond.length > 0)
      drawList(beyond, "These remarks lie past the end of the file, so it has changed since the build.");
    if (lineless.length > 0) {
      const folded = view.appendChild(
        element("details", "notice", element("summary", "", `${format(lineless.length)} with no line`)),
      );
      appendPaged(folded, lineless, 20, (row) => drawRemark(row));
    }
    drawSource(lines, rows, target ?? (beyond.length > 0 ? 0 : (rows.find((row) => row.line > 0)?.line ?? 0)));
  }

  function fillMenu(menu: HTMLSelectElement, all: string, values: Iterable<string>): void {
    const chosen = menu.value;
    // The prefix tells an empty pass or name from the choice of all.
    const options = [...values].sort().map((value) => new Option(value || "(none)", `=${value}`));
    menu.replaceChildren(new Option(all, ""), ...options);
    menu.value = options.some((option) => option.value === chosen) ? chosen : "";
  }

  function open(file: number | undefined, line?: number): void {
    openFile = file;
    draw(line);
  }

  function draw(targetLine?: number): void {
    const pass = passMenu.value ? passMenu.value.slice(1) : undefined;
    const isOfPass = (row: Row): boolean => pass === undefined || row.pass === pass;
    fillMenu(nameMenu, "All names", groupBy(remarks.filter(isOfPass), (row) => row.name).keys());
    const name = nameMenu.value ? nameMenu.value.slice(1) : undefined;
    const kinds = new Set(FAMILIES.filter((family) => kindBoxes.get(family)?.checked));
    // The chart keeps the other passes, so that one can switch between them.
    const anyPass = searchRows(
      remarks.filter((row) => kinds.has(row.family) && (name === undefined || row.name === name)),
    );
    const rows = anyPass.filter(isOfPass);
    const byFile = groupBy(rows, (row) => row.file);

    byId("summary").textContent = `${format(rows.length)} of ${format(remarks.length)} distinct remarks`;
    drawBars(
      "chart",
      groupBy(anyPass, (row) => row.pass),
      pass,
      (key) => [key || "(none)", key],
      (key) => {
        passMenu.value = key === pass ? "" : `=${key}`;
        draw();
      },
    );
    drawBars(
      "files",
      byFile,
      openFile,
      (file) => [shortPath(file), pathOf(file)],
      (file) => open(file === openFile ? undefined : file),
    );

    observer?.disconnect();
    view.replaceChildren();
    byId("main").scrollTop = 0;
    byId("notice").hidden = !byFile.has(-1) || (openFile !== -1 && byFile.size > 1);
    if (openFile === undefined) {
      byId("heading").replaceChildren(rows[0] && rows[0].hotness >= 0 ? "All files, hottest first" : "All files");
      drawList(rows, rows.length === 0 ? "No remarks match." : undefined);
    } else {
      byId("heading").replaceChildren(
        button("link", () => open(undefined), "← All files"),
        pathOf(openFile),
      );
      drawFile(openFile, byFile.get(openFile) ?? [], targetLine);
    }
  }

  byId("notice").textContent =
    "These remarks have no source location. Compile with -g or -gline-tables-only (rustc: -C debuginfo=1) to get " +
    "locations; a few remarks have none even then.";
  for (const family of FAMILIES.filter((family) => remarks.some((row) => row.family === family))) {
    const box = Object.assign(document.createElement("input"), { type: "checkbox", defaultChecked: true });
    kindBoxes.set(family, box);
    byId("kinds").append(element("label", family, box, ` ${family}`));
  }
  fillMenu(passMenu, "All passes", groupBy(remarks, (row) => row.pass).keys());
  form.addEventListener("input", () => draw());
  form.addEventListener("submit", (event) => event.preventDefault());
  // The fields change only after this event.
  form.addEventListener("reset", () => setTimeout(() => open(undefined)));
  draw();
}
