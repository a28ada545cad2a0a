// Draws the view that the address names, and turns the reader's actions into new addresses.
/// <reference lib="dom" />
import type { ReportData } from "../data.js";
import type { Bookmark, pageAddress, View } from "./address.js";
import type { pageModel, Row } from "./model.js";
import type { pageSource, Place, SourceView } from "./source.js";
import type { pageWidgets } from "./widgets.js";

/** Runs in the browser. */
export function pageMain(
  data: ReportData,
  makeModel: typeof pageModel,
  makeAddress: typeof pageAddress,
  makeWidgets: typeof pageWidgets,
  drawSource: typeof pageSource,
): void {
  const LIST_PAGE = 200;
  const SIDE_PAGE = 20;
  const model = makeModel(data);
  const { rows: all, files, format, groupBy, pathOf } = model;
  const address = makeAddress();
  const widgets = makeWidgets(model, open);
  const { element, button, appendPaged, drawBars, drawRemark } = widgets;

  const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;
  const form = byId<HTMLFormElement>("filters");
  const search = byId<HTMLInputElement>("search");
  const passMenu = byId<HTMLSelectElement>("pass");
  const nameMenu = byId<HTMLSelectElement>("name");
  const [pane, heading, content] = [byId("main"), byId("heading"), byId("view")];
  const kindBoxes = new Map<string, HTMLInputElement>();
  let source: SourceView | undefined;

  const byKey = (key: string | undefined): HTMLElement | null =>
    key ? document.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
  const fileOf = ({ file }: View): number | undefined => [-1, ...files.keys()].find((index) => pathOf(index) === file);

  function bookmark(): Bookmark {
    const focus = (document.activeElement as HTMLElement | null)?.dataset["key"];
    return {
      scroll: pane.scrollTop,
      drawn: content.querySelectorAll(".remark").length,
      focus,
      place: source?.placeAt(0.2),
    };
  }

  /** Opens a file, or with none the list of all remarks, and moves the focus there. */
  function open(file: number | undefined, line = 0, row?: Row): void {
    const place = { file: file === undefined ? file : pathOf(file), line: line > 0 ? `${line}` : undefined };
    address.go({ ...address.view(), ...place, remark: row && `${row.index}` }, bookmark());
    draw().focus({ preventScroll: true });
  }

  /** Changes filters. The line that is being read stays where it is, unless a search finds remarks only elsewhere. */
  function filter(changes: View, run?: string): void {
    const [old, left] = [address.view(), bookmark()];
    const view = { ...old, ...changes };
    const isAtTarget = source?.isInSight(Number(old.line));
    let place = isAtTarget ? source!.placeOf(Number(old.line)) : left.place;
    if (place && !isAtTarget && view.search && view.search !== old.search) {
      const [first, last] = [source!.placeAt(0).line, source!.placeAt(1).line];
      const file = fileOf(view);
      const found = choose(view).rows.filter((row) => row.file === file && row.line > 0);
      if (found.length > 0 && !found.some(({ line }) => line >= first && line <= last)) place = undefined;
    }
    address.go({ ...view, line: place && `${place.line}`, remark: isAtTarget ? old.remark : undefined }, left, run);
    const fallback = draw(place);
    if (document.activeElement === document.body) (byKey(left.focus) ?? fallback).focus({ preventScroll: true });
  }

  /** The chart keeps the other passes, so that one can switch between them. */
  function choose({ search: query = "", pass, name, hide = "" }: View): { anyPass: Row[]; rows: Row[] } {
    const hidden = hide.split(",");
    const ofName = all.filter((row) => !hidden.includes(row.family) && (name === undefined || row.name === name));
    const anyPass = model.search(ofName, query);
    return { anyPass, rows: pass === undefined ? anyPass : anyPass.filter((row) => row.pass === pass) };
  }

  function namesOf(pass: string | undefined): Set<string> {
    return new Set(all.filter((row) => pass === undefined || row.pass === pass).map((row) => row.name));
  }

  function choosePass(pass: string | undefined): void {
    const { name } = address.view();
    filter({ pass, name: name !== undefined && namesOf(pass).has(name) ? name : undefined });
  }

  function fillMenu(menu: HTMLSelectElement, label: string, values: Set<string>, chosen: string | undefined): void {
    if (chosen !== undefined) values.add(chosen);
    // The prefix tells an empty pass or name from the choice of all.
    menu.replaceChildren(
      new Option(label, ""),
      ...[...values].sort().map((value) => new Option(value || "(none)", `=${value}`)),
    );
    menu.value = chosen === undefined ? "" : `=${chosen}`;
  }

  function drawControls(view: View, file: number | undefined, anyPass: Row[], byFile: Map<number, Row[]>): void {
    if (search.value !== (view.search ?? "")) search.value = view.search ?? "";
    fillMenu(passMenu, "All passes", new Set(all.map((row) => row.pass)), view.pass);
    fillMenu(nameMenu, "All names", namesOf(view.pass), view.name);
    for (const [family, box] of kindBoxes) box.checked = !view.hide?.split(",").includes(family);
    drawBars(
      byId("chart"),
      [...groupBy(anyPass, (row) => row.pass)].map(([pass, rows]) => {
        const isChosen = pass === view.pass;
        return {
          rows,
          label: pass || "(none)",
          title: pass,
          isChosen,
          choose: () => choosePass(isChosen ? undefined : pass),
        };
      }),
    );
    drawBars(
      byId("files"),
      [...byFile].map(([each, rows]) => {
        const isChosen = each === file;
        return {
          rows,
          label: model.shortPath(each),
          title: pathOf(each),
          isChosen,
          choose: () => open(isChosen ? undefined : each),
        };
      }),
    );
  }

  function say(text: string, className = ""): void {
    content.append(element("p", `notice ${className}`, text));
  }

  function drawList(parent: HTMLElement, rows: Row[], first: number, chosen?: Row): void {
    const ordered = chosen && rows.includes(chosen) ? [chosen, ...rows.filter((row) => row !== chosen)] : rows;
    appendPaged(parent.appendChild(element("div", "")), ordered, first, (row) => drawRemark(row));
  }

  function drawAll(view: View, rows: Row[], drawn: number): void {
    heading.replaceChildren(rows[0] && rows[0].hotness >= 0 ? "All files, hottest first" : "All files");
    if (view.file !== undefined) say(`This report has no file ${view.file}.`);
    if (all.length === 0) say(`No remarks match, since this report has none: ${data.whyEmpty}`);
    else if (rows.length === 0)
      say(`No remarks match the search and filters above. Reset shows all ${format(all.length)}.`);
    const annotated = files.flatMap((file) => file.source ?? []);
    const newer = annotated.filter((each) => "text" in each && each.isNewer).length;
    if (newer > 0)
      say(`Source files that are newer than their remarks: ${format(newer)}. Their lines may have moved.`, "warning");
    for (const { warning } of files.filter((file) => file.warning).slice(0, 3)) say(warning!, "warning");
    const [first] = annotated;
    if (first && "problem" in first && annotated.every((each) => "problem" in each)) say(first.problem);
    drawList(content, rows, Math.max(drawn, LIST_PAGE));
  }

  /** Gives the line to show: the view's, else the first that has a remark. */
  function drawFile(view: View, file: number, rows: Row[], chosen: Row | undefined): number {
    heading.replaceChildren(
      button("link", "all", () => open(undefined), "← All files"),
      pathOf(file),
    );
    const { source: text, warning } = files[file] ?? {};
    const lines = model.linesOf(file);
    if (warning) say(warning, "warning");
    if (text && "problem" in text) say(text.problem);
    else if (text?.isNewer)
      heading.append(element("span", "stale", "This file is newer than its remarks, so its lines may have moved."));
    if (rows.length === 0 && text) say("No remarks in this file match the search and filters above.");
    if (!lines) {
      drawList(content, rows, LIST_PAGE, chosen);
      return 0;
    }
    const beyond = rows.filter((row) => row.line > lines.length);
    if (beyond.length > 0) {
      say("These remarks lie past the end of the file, so it has changed since the build.", "warning");
      drawList(content, beyond, SIDE_PAGE, chosen);
    }
    const lineless = rows.filter((row) => row.line === 0);
    if (lineless.length > 0) {
      const folded = element(
        "details",
        "notice",
        element("summary", "", `${format(lineless.length)} whose line is unknown`),
      );
      folded.toggleAttribute("open", chosen?.line === 0 || lineless.length === rows.length);
      drawList(content.appendChild(folded), lineless, SIDE_PAGE, chosen);
    }
    source = drawSource(model, widgets, { pane, parent: content, lines, rows, chosen });
    if (view.line !== undefined || chosen) return Number(view.line ?? 0);
    return beyond.length > 0 ? 0 : (rows.find((row) => row.line > 0)?.line ?? 0);
  }

  /** Draws the address's view, and gives the element that a reader who has just arrived should be at. */
  function draw(place?: Place, drawn = 0): HTMLElement {
    const view = address.view();
    const file = fileOf(view);
    const { anyPass, rows } = choose(view);
    const byFile = groupBy(rows, (row) => row.file);
    byId("summary").textContent = `${format(rows.length)} of ${format(all.length)} distinct remarks`;
    drawControls(view, file, anyPass, byFile);

    source?.close();
    source = undefined;
    content.replaceChildren();
    pane.scrollTop = 0;
    byId("notice").hidden = !byFile.has(-1) || (file !== -1 && byFile.size > 1);
    if (file === undefined) {
      drawAll(view, rows, drawn);
      return heading;
    }
    const chosen = all[Number(view.remark)];
    return arrive(drawFile(view, file, byFile.get(file) ?? [], chosen), chosen, place);
  }

  function arrive(line: number, chosen: Row | undefined, place: Place | undefined): HTMLElement {
    const target = source?.mark(line);
    const remark = byKey(chosen && `remark ${chosen.index}`);
    remark?.classList.add("chosen");
    if (place) source?.show(place);
    else if (target) source!.show({ line, top: pane.clientHeight / 3 });
    if (!place) remark?.scrollIntoView({ block: "nearest" });
    return remark ?? target ?? heading;
  }

  function restore(): void {
    const left = address.bookmark();
    const start = draw(left?.place, left?.drawn);
    if (left && !left.place) pane.scrollTop = left.scroll;
    if (!form.contains(document.activeElement) || left?.focus)
      (byKey(left?.focus) ?? start).focus({ preventScroll: true });
  }

  byId("notice").textContent =
    "These remarks have no source location. Compile with -g or -gline-tables-only (rustc: -C debuginfo=1) to get " +
    "locations; a few remarks have none even then.";
  for (const family of model.families.filter((each) => all.some((row) => row.family === each))) {
    const box = Object.assign(document.createElement("input"), { type: "checkbox" });
    kindBoxes.set(family, box);
    byId("kinds").append(element("label", family, box, ` ${family}`));
  }
  const choiceOf = (menu: HTMLSelectElement): string | undefined => (menu.value ? menu.value.slice(1) : undefined);
  search.addEventListener("input", () => filter({ search: search.value || undefined }, "typing"));
  passMenu.addEventListener("input", () => choosePass(choiceOf(passMenu)));
  nameMenu.addEventListener("input", () => filter({ name: choiceOf(nameMenu) }));
  byId("kinds").addEventListener("input", () => {
    filter({ hide: [...kindBoxes].flatMap(([family, box]) => (box.checked ? [] : family)).join() || undefined });
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    filter({ search: undefined, pass: undefined, name: undefined, hide: undefined });
  });
  addEventListener("popstate", restore);
  if (location.hash) restore();
  else draw();
}
