/** Cards, badges, tables, forms and charts. */
export const PART_STYLES = `
.card, .table { background: var(--card); border: 1px solid var(--line); border-radius: 10px; min-width: 0; }
.card { padding: 16px 18px; }
.stack { display: grid; gap: 12px; grid-template-columns: minmax(0, 1fr); }
.pair { display: grid; gap: 16px; grid-template-columns: repeat(2, minmax(0, 1fr)); align-items: start; }
.row { display: flex; flex-wrap: wrap; gap: 8px 12px; align-items: center; }
.end { margin-left: auto; font-size: 13px; }
.good { --tone: var(--good); --wash: var(--good-wash); }
.bad { --tone: var(--bad); --wash: var(--bad-wash); }
.warn { --tone: var(--warn); --wash: var(--warn-wash); }
.none { --tone: var(--soft); --wash: var(--sunk); }
.sign { font-weight: 700; color: var(--tone); }
.badge { display: inline-flex; gap: 6px; padding: 1px 9px; border-radius: 11px; font-size: 12.5px;
  font-weight: 560; color: var(--tone); background: var(--wash); white-space: nowrap; }
.tag { margin-left: 6px; padding: 0 6px; border: 1px solid var(--wire); border-radius: 4px; font-size: 12px;
  font-weight: 400; color: var(--soft); white-space: nowrap; }
.tag.defended { border-color: var(--warn); color: var(--warn); background: var(--warn-wash); }
.tag.planted { border-color: var(--planted); color: var(--planted); background: var(--planted-wash); white-space: normal; }
.code { padding: 8px 10px; background: var(--sunk); border-radius: 6px; tab-size: 4; }
.code :is(ins, del) { display: block; margin: 0 -10px; padding: 0 10px; border-radius: 0; font: inherit; }
.block figcaption { margin: 6px 0 2px; font: 12px var(--mono); color: var(--soft); overflow-wrap: anywhere; }
.chips { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 12px; }
.chips li { padding: 1px 9px; border: 1px solid var(--line); border-radius: 6px; font-size: 13px;
  color: var(--soft); overflow-wrap: anywhere; }
.notice { margin-block: 14px; padding: 10px 14px; border-radius: 8px; background: var(--wash); font-size: 14px; }
#out-of-touch { position: sticky; top: 8px; z-index: 5; border: 1px solid var(--tone); }
.empty { padding: 18px; border: 1px dashed var(--line); border-radius: 10px; color: var(--soft); }
.plain { margin-top: 10px; display: grid; gap: 3px; grid-template-columns: minmax(0, 1fr); }
.tabs { display: flex; flex-wrap: wrap; gap: 6px; margin: 20px 0; }
.tabs a { padding: 4px 12px; border-radius: 15px; background: var(--sunk); color: var(--ink); font-size: 13.5px;
  text-decoration: none; overflow-wrap: anywhere; }
.tabs a:hover { background: var(--line); }
.tabs a[aria-current] { background: var(--ink); color: var(--card); }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(96px, 1fr)); gap: 12px 16px; }
.figures dt { color: var(--soft); font-size: 13px; }
.figures dd { font-size: 22px; font-weight: 580; letter-spacing: -.02em; }
.figures dd small { display: block; letter-spacing: 0; }
.table { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
th, td { padding: 9px 14px; text-align: left; vertical-align: top; }
thead th { color: var(--soft); font-size: 12.5px; font-weight: 500; white-space: nowrap; }
tbody tr { border-top: 1px solid var(--line); }
.scores td { font-variant-numeric: tabular-nums; white-space: nowrap; }
.scores small { display: block; font-size: 11.5px; }
.scores :is(th, td) { padding-inline: 8px; }
.scores :is(th, td):first-child { padding-left: 16px; min-width: 170px; position: sticky; left: 0; background: var(--card); }
.scores :is(th, td):not(:first-child) { text-align: right; }
.scores :is(th, td):last-child { padding-right: 16px; }
.runs td:nth-child(n+5), .runs th:nth-child(n+5) { text-align: right; }
.runs td:nth-child(2) a { color: var(--ink); font-weight: 520; }
.runs td:nth-child(4) { max-width: 260px; }
.runs tbody tr:hover { background: var(--page); }
.pager { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; margin: 12px 0; font-size: 13px; color: var(--soft); }
.pager span { margin-right: auto; }
label { display: grid; gap: 2px; font-size: 12.5px; color: var(--soft); min-width: 0; }
input, select, button, .button { font: inherit; font-size: 13.5px; color: var(--ink); background: var(--card);
  border: 1px solid color-mix(in srgb, var(--wire) 55%, var(--card)); border-radius: 7px; padding: 5px 11px;
  min-width: 0; max-width: 100%; min-height: 33px; }
select { padding-inline: 6px; }
button, .button { cursor: pointer; text-decoration: none; white-space: nowrap; }
button:hover, .button:hover { border-color: var(--ink); }
button.primary, button[aria-pressed="true"] { background: var(--ink); color: var(--card); border-color: var(--ink); }
.fields { display: flex; flex-wrap: wrap; gap: 10px; align-items: end; margin: 14px 0; }
.fields label { flex: 1 1 110px; }
.fields label.wide { flex: 2 1 200px; }
.filters label { flex-basis: 170px; }
.fields.narrow { max-width: 560px; }
.count { margin: 18px 0 8px; }
.caveats { display: grid; gap: 6px; grid-template-columns: minmax(0, 1fr); font-size: 14px; list-style: disc; padding-left: 34px; }
.whole { white-space: nowrap; }
abbr { text-decoration: none; }
.leaderboard td:nth-child(2):not(.note) { font-weight: 650; }
.charts { align-items: stretch; margin-top: 16px; }
.chart { display: flex; flex-direction: column; gap: 2px; }
.chart svg { display: block; width: 100%; max-width: 520px; height: auto; margin: 10px auto 0; font-family: inherit; }
.chart svg a:hover { opacity: .7; }
@media (max-width: 720px) {
  .pair { grid-template-columns: minmax(0, 1fr); }
  .card { padding: 12px; }
  th, td { padding: 8px 10px; }
  .scores :is(th, td):first-child { min-width: 150px; padding-left: 12px; }
  :is(.runs, .stacked) thead { display: none; }
  :is(.runs, .stacked) tr { display: flex; flex-wrap: wrap; gap: 2px 10px; padding: 10px 12px; }
  :is(.runs, .stacked) tbody tr:first-child { border: 0; }
  :is(.runs, .stacked) :is(td, th) { padding: 0; overflow-wrap: anywhere; }
  .runs td:nth-child(2), .stacked :is(td, th):first-child, .stacked td:has(div) { flex-basis: 100%; }
  .filters label { flex-basis: 100px; }
  .filters label.wide { flex-basis: 100%; }
  .stacked td:empty { display: none; }
  .chart svg { font-size: 12.5px; overflow: visible; }
  .tabs a { padding: 3px 10px; font-size: 13px; }
  .runs td:nth-child(n+3) { font-size: 13px; color: var(--soft); }
  .runs td:nth-child(n+5) { display: none; }
}
`;
