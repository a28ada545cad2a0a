// The script of the report.
//
// The other files of this folder run in the browser. Each exports one function that is copied into the page as text, so
// it can use nothing outside itself but types and its arguments. The address holds the whole view: the controls and
// buttons only change the address, and everything is drawn from it, so a copied address, Back and Forward all agree.
import { pageAddress } from "./address.js";
import { pageMain } from "./main.js";
import { pageModel } from "./model.js";
import { pageSource } from "./source.js";
import { pageWidgets } from "./widgets.js";

/** The text of the page's script element. */
export function pageScript(): string {
  const parts = [pageModel, pageAddress, pageWidgets, pageSource].join(",\n");
  return `(${pageMain.toString()})(JSON.parse(document.getElementById("data").textContent),\n${parts});`;
}
