/** The look of a shared game, in the extension's colours. `.live` is set by its script. */
import { Markup } from './markup';

export const REPLAY_STYLE = new Markup(`
:root { color-scheme: light dark; --page: #f4f2ed; --surface: #fff; --line: #e0ddd4; --text: #1d2422;
  --muted: #59625f; --accent: #0e6e60; --chosen: #e2f2ee; --tried: #6a3fc0; }
.p0 { --tone: #1f6fc5; } .p1 { --tone: #b85c00; } .p2 { --tone: #2b7d3b; } .p3 { --tone: #b02f7c; }
.right { --tone: #19702f; } .bad { --tone: #b5261e; --soft: #fdebe8; } .unsure { --tone: #805500; --soft: #fcf2d7; }
.best { --tone: var(--accent); } .good { --tone: var(--muted); }
.inaccuracy { --tone: #17618f; } .mistake { --tone: #8f4d00; } .blunder { --tone: #a81e6c; }
.squares { --face: #e6e3da; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #131615; --surface: #1d2120; --line: #353b39; --text: #e9ecea;
    --muted: #a6b0ac; --accent: #5ccfb9; --chosen: #1b3731; --tried: #c3a8ff; }
  .p0 { --tone: #6cb2ff; } .p1 { --tone: #f5a94e; } .p2 { --tone: #74cf85; } .p3 { --tone: #f58cc8; }
  .right { --tone: #74cf85; } .bad { --tone: #ff958b; --soft: #3d2220; } .unsure { --tone: #f0c05a; --soft: #372e16; }
  .inaccuracy { --tone: #7cc4f0; } .mistake { --tone: #f2b361; } .blunder { --tone: #f78fc9; }
  .tiles { --face: #dcc594; } .squares { --face: #2a2f2d; fill: var(--text); } .coordinates { fill: var(--muted); }
  .p2L { --face: #294654; } .p3L { --face: #27588f; } .p4L { --face: #47449c; }
  .p2W { --face: #5b3940; } .p3W { --face: #923830; } .p4W { --face: #862f68; }
}
* { box-sizing: border-box; margin: 0; padding: 0; }
body { max-width: 76rem; margin: auto; padding: .75rem .5rem; background: var(--page); color: var(--text);
  font: 15px/1.45 Inter, system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere; }
svg { display: block; } ol { list-style: none; } b, h1, h2, h3 { font-weight: 600; }
h1 { font-size: 1.3em; } h2, h3 { font-size: 1em; }
button { border: 0; background: none; color: inherit; font: inherit; text-align: left; cursor: pointer; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
.muted, .turn, .facts, .remark, s, th, summary, figcaption, footer { color: var(--muted); }
.muted, .facts, .remark, .grade, .card, details, figcaption, footer { font-size: 13px; }
.unseen, .faces { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
article + article { margin-top: 4rem; }
header { margin-bottom: .25rem; }
.verdict { margin-top: .25rem; }
.verdict.right > :first-child::before { content: '✓ '; color: var(--tone); }
.card { margin: .4rem 0; padding: .5rem .7rem; border-left: 3px solid var(--tone); border-radius: 0 7px 7px 0; background: var(--soft); }
.card.verdict { font-size: inherit; }
.verdict .move { color: var(--tone); text-decoration: underline; margin-right: .5em; min-height: 24px; }

.stage { z-index: 1; top: 0; padding: .25rem 0 .4rem; background: var(--page); }
.scores { display: flex; gap: .4rem; }
.scores > * { display: flex; flex: 1; gap: .4em; align-items: center; min-width: 0; padding: .15rem .5rem; border-radius: 7px; }
.scores bdi { flex: 1; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.scores b { flex: none; font-size: 1.1em; }
.mover { background: var(--surface); box-shadow: inset 0 0 0 1px var(--line); }
bdi[class]::before { content: ''; display: inline-block; width: .55em; height: .55em; margin-right: .4em; border-radius: 50%; background: var(--tone); }
.board svg { margin-bottom: .2rem; width: 100%; max-height: 40rem; }
.controls { display: none; align-items: center; gap: .5rem; }
.live .controls { display: flex; }
.rack { flex: 1 1 55%; min-width: 0; }
.rack svg { width: 100%; max-height: 2.6rem; }
.steps { display: flex; flex: 1 1 45%; }
.steps button { flex: 1; min-width: 24px; height: 44px; border-radius: 7px; touch-action: manipulation; }
.steps svg { width: 22px; margin: auto; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
[aria-disabled=true] { opacity: .35; cursor: default; }
.chart { position: relative; border-radius: 7px; background: var(--surface); }
.chart > svg { width: 100%; height: 2.4rem; overflow: visible; }
.live .chart > svg { cursor: pointer; }
.chart path { fill: none; stroke: var(--tone, var(--muted)); vector-effect: non-scaling-stroke; stroke-linejoin: round; }
.chart .area { fill: var(--tone); fill-opacity: .3; stroke: none; }
.chart .level { stroke: var(--line); }
.chart .dot { stroke-width: 8; stroke-linecap: round; }
.cursor { overflow: visible; visibility: hidden; stroke-width: 2; --tone: var(--accent); }
.live .cursor { visibility: visible; }
figcaption { padding: 0 .4rem; overflow: hidden; font-size: 11px; line-height: 1.2; white-space: nowrap; text-overflow: ellipsis; }

.turns { overflow: hidden; overflow: clip; border-radius: 10px; background: var(--surface); }
.turns > li + li:not(.variation) { border-top: 1px solid var(--line); }
.row { position: relative; display: grid; grid-template-columns: 1.6rem 1fr auto; gap: 0 .5rem; align-items: baseline; padding: .4rem .7rem .4rem .3rem; }
.turn { font-size: 13px; text-align: right; white-space: nowrap; }
.facts { grid-column: 2 / -1; }
.move { font-weight: 600; }
.points { margin-left: .2em; white-space: nowrap; }
.grade { color: var(--tone); }
.row button::after { content: ''; position: absolute; inset: 0; }
[aria-current] { background: var(--chosen); }
.row[aria-current] { box-shadow: inset 3px 0 var(--accent); }
@media (hover: hover) { .live .row:not([aria-current]):hover { background: var(--page); } .steps button:hover { background: var(--surface); } }
.turns :is(.note, .remark, .card, details) { margin: .15rem .7rem .5rem 2.4rem; }
.note { white-space: pre-wrap; tab-size: 4; }
.live li:not(.near) > details:not([open]) { display: none; }
summary { width: fit-content; padding: 3px 0; cursor: pointer; }
table { width: 100%; border-collapse: collapse; overflow-wrap: normal; }
th, td { padding: 0 .3em; font-weight: normal; text-align: left; }
details :is(th, td) + *, .number { text-align: right; }
td button { min-height: 24px; }
.variation { margin: 0 0 .5rem 2.4rem; border-left: 2px solid var(--tried); }
.variation .variation { margin-left: .6rem; }
.variation .move { color: var(--tried); }
.about { padding: 0 .3rem; } .about > * { margin-top: .5rem; } .about h2 { margin-top: 1.25rem; }
footer { margin-top: 1.5rem; padding: 0 .3rem; }

@media screen and (min-height: 500px) {
  .live .stage { position: sticky; }
  .live .board svg { max-height: 50vh; max-height: 52svh; }
}
@media screen and (max-width: 420px) {
  .variation, .turns :is(.card, details) { margin-left: .7rem; }
}
@media screen and (min-width: 760px), screen and (min-width: 560px) and (max-height: 499px) {
  body { padding: 1rem 1.25rem; }
  article { display: grid; grid-template: auto 1fr / minmax(0, min(58%, 100vh - 14.5rem)) minmax(0, 1fr); gap: 0 1.75rem; }
  .stage { position: sticky; top: .5rem; grid-area: 1 / 1 / 3; align-self: start; display: grid; grid-template-columns: 100%; gap: .3rem; }
  .board svg, .live .board svg { max-height: none; }
  .chart > svg { height: 4.5rem; }
  header { margin-bottom: .75rem; }
}
@media screen and (min-width: 760px) and (min-height: 500px) {
  .turns li { scroll-margin-bottom: 25vh; }
  figcaption { padding: 0 .5rem .2rem; }
}
@media screen and (min-width: 560px) and (max-height: 499px) {
  article { grid-template-columns: minmax(0, calc(100vh - 7.5rem)) minmax(0, 1fr); }
  .stage { top: 0; gap: 0; } .chart > svg { height: 2.25rem; }
}
@media (forced-colors: active) { [aria-current], .mover { outline: 1px solid Highlight; outline-offset: -1px; } .tiles { forced-color-adjust: none; } }
@media print { .live .controls { display: none; } .board svg { max-height: 10cm; } .row, .card { break-inside: avoid; } }
`);
