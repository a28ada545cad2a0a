// The fixed markup and the style sheet of the report.

/** The elements that the page's script fills in. */
export const BODY: string = `<form id="filters" autocomplete="off">
<input id="search" type="search" placeholder="Search messages, functions and files" aria-label="Search">
<select id="pass" aria-label="Pass"></select>
<select id="name" aria-label="Remark name"></select>
<span id="kinds"></span>
<button type="reset">Reset</button>
</form>
<aside>
<h2>By pass</h2><div id="chart"></div>
<h2>By file</h2><div id="files"></div>
</aside>
<main id="main"><div id="notice" class="notice" hidden></div><h2 id="heading" tabindex="-1"></h2><div id="view"></div></main>
<noscript>This report needs JavaScript.</noscript>`;

/** Light and dark; kinds differ in their label as well as their colour. */
export const STYLE: string = `
:root { color-scheme: light dark; --text: #1c2128; --dim: #5b6470; --page: #fff; --panel: #f5f6f8; --rule: #d8dce2;
  --link: #0b5cc4; --passed: #17784a; --missed: #c2410c; --analysis: #4a63c8; --unknown: #6b7280; }
@media (prefers-color-scheme: dark) {
  :root { --text: #e3e7ec; --dim: #9aa4b1; --page: #14171c; --panel: #1c2027; --rule: #333a45;
    --link: #7db4ff; --passed: #4cc38a; --missed: #fb9357; --analysis: #94a7ff; --unknown: #a3aab5; }
}
* { box-sizing: border-box; }
body { margin: 0; height: 100vh; display: grid; grid-template: auto auto minmax(0, 1fr) / 20rem minmax(0, 1fr);
  font: 14px/1.45 system-ui, sans-serif; color: var(--text); background: var(--page); }
header, form { grid-column: 1 / -1; display: flex; flex-wrap: wrap; gap: .5rem .75rem; padding: .6rem 1rem; background: var(--panel); }
header { align-items: baseline; padding-bottom: 0; }
form { align-items: center; border-bottom: 1px solid var(--rule); }
h1 { margin: 0; font-size: 1.15rem; }
h2 { margin: 0; padding: .7rem 1rem .4rem; font-size: .85rem; overflow-wrap: anywhere; }
#summary { margin: 0; color: var(--dim); }
input, select, button { font: inherit; color: inherit; }
form > input, form > select, form > button, .more { padding: .25rem .55rem; border: 1px solid var(--rule); border-radius: 5px; background: var(--page); }
#search { flex: 1 1 16rem; }
select { width: 11rem; }
label { margin-right: .6rem; white-space: nowrap; color: var(--kind); font-weight: 600; accent-color: var(--kind); }
button { cursor: pointer; }
aside, main { overflow: auto; }
main { overflow-anchor: none; scroll-padding-top: 3rem; }
:focus-visible { outline: 2px solid var(--link); outline-offset: -2px; }
aside { border-right: 1px solid var(--rule); padding-bottom: 1rem; }
.passed { --kind: var(--passed); } .missed { --kind: var(--missed); }
.analysis { --kind: var(--analysis); } .unknown { --kind: var(--unknown); }
.bar { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 0 .5rem; width: 100%; padding: .2rem 1rem .3rem;
  border: 0; background: none; text-align: left; font-size: 13px; }
.bar:hover, .bar[aria-pressed=true] { background: var(--panel); }
.bar[aria-pressed=true] { font-weight: 700; box-shadow: inset 3px 0 var(--link); }
.bar > :first-child, .function, .related { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.total { color: var(--dim); font-variant-numeric: tabular-nums; }
.track { grid-column: 1 / -1; display: flex; gap: 1px; height: 6px; }
.track > * { min-width: 2px; border-radius: 1px; background: var(--kind); }
#heading { position: sticky; top: 0; z-index: 1; background: var(--page); border-bottom: 1px solid var(--rule); padding-bottom: .6rem; }
.notice { overflow-wrap: anywhere; margin: .75rem 1rem; padding: .5rem .75rem; border: 1px solid var(--rule); border-radius: 5px; background: var(--panel); }
.remark { margin: .3rem 1rem; padding: .25rem .6rem; border-left: 3px solid var(--kind); border-radius: 0 4px 4px 0;
  background: color-mix(in srgb, var(--kind) 8%, var(--page)); font-size: 13px; }
.kind { margin-right: .5rem; color: var(--kind); font-weight: 700; }
.message { max-height: 7.3em; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere; }
.details { display: flex; flex-wrap: wrap; gap: 0 .9rem; color: var(--dim); font-size: 12px; overflow-wrap: anywhere; }
.details > * { max-width: 100%; }
.function { flex: 1 1 8rem; width: 8rem; }
.remark.chosen { box-shadow: 0 0 0 1px var(--kind); }
.stale { margin-left: 1rem; color: var(--missed); font-weight: 400; }
.warning { border-color: var(--missed); }
.link { padding: 0; border: 0; background: none; color: var(--link); text-align: left; }
.link:hover { text-decoration: underline; }
#heading .link { margin-right: 1rem; }
.more { margin: .3rem 1rem; font-size: 12px; }
.line, .plain { font: 12.5px/19px ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace; }
.line { display: flex; min-height: 19px; }
.plain { padding-left: 4rem; white-space: pre; tab-size: 4; overflow: hidden; content-visibility: auto; }
.number { flex: 0 0 4rem; padding-right: 1rem; color: var(--dim); text-align: right; user-select: none; }
.code { min-width: 0; white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 4; }
.line.target { background: color-mix(in srgb, var(--link) 14%, var(--page)); }
mark { color: inherit; background: color-mix(in srgb, var(--kind) 25%, var(--page)); border-bottom: 2px solid var(--kind); }
.block .remark, .block .more { margin-left: 4rem; }
@media (max-width: 50rem) {
  body { grid-template: auto auto 20vh minmax(0, 1fr) / minmax(0, 1fr); }
  .block .remark, .block .more { margin-left: 1rem; }
  select { width: 8rem; flex-grow: 1; }
  aside { border-right: 0; border-bottom: 1px solid var(--rule); }
}
`;
