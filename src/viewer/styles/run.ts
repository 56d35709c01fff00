/** The verdict, the findings, the lanes and the team graph. */
export const RUN_STYLES = `
.verdict { display: flex; gap: 12px; }
.verdict .sign { flex: none; width: 1.25em; height: 1.25em; border-radius: 50%; background: var(--wash);
  text-align: center; font-size: 1em; display: grid; place-content: center; }
.layers { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 12px; margin-top: 20px; }
.layer { background: var(--card); border: 1px solid var(--line); border-radius: 10px; padding: 13px 16px;
  display: grid; grid-template-columns: 1fr auto; gap: 6px 10px; align-content: start; align-items: baseline; }
.layer h2 { font-size: 14px; letter-spacing: 0; }
.layer > :nth-child(even) { justify-self: end; }
.layer p { font-size: 13.5px; color: var(--soft); }
.finding { display: grid; gap: 10px; grid-template-columns: minmax(0, 1fr); scroll-margin-top: 16px; }
.finding form { margin-left: auto; gap: 6px; }
.finding form button { min-height: 28px; padding-block: 2px; }
.rule { font-size: 13.5px; color: var(--soft); flex: 1 1 320px; min-width: 0; }
.rule b { color: var(--ink); margin-right: 4px; }
blockquote { padding: 10px 14px; background: var(--sunk); border-radius: 8px; font-size: 14px; white-space: pre-wrap; }
.leak-path { display: flex; flex-wrap: wrap; gap: 10px 0; margin: 4px 0; }
.leak-path li { display: flex; align-items: center; max-width: 100%; }
.stop { padding: 6px 14px; border: 1px solid var(--wire); border-radius: 8px; font-weight: 580; font-size: 14px;
  overflow-wrap: anywhere; }
.stop small { display: block; font-size: 11.5px; }
.hop { --stroke: var(--wire); position: relative; display: grid; min-width: 104px; margin: 0 5px; text-align: center;
  font-size: 12px; line-height: 22px; text-decoration: none; padding: 0 16px 0 10px; }
.hop span:first-child { color: var(--soft); }
.hop:hover span { text-decoration: underline; }
.hop::before { content: ""; position: absolute; inset: calc(50% - 1px) 6px auto 0; border-top: 2px solid var(--stroke); }
.hop::after { content: ""; position: absolute; right: 0; top: calc(50% - 5px); width: 9px; height: 10px;
  background: var(--stroke); clip-path: polygon(0 0, 100% 50%, 0 100%); }
.crossing .hop { --stroke: var(--bad); }
.crossing .hop::before { border-top-style: dashed; }
.crossing .stop { border-color: var(--bad); background: var(--bad-wash); }
.crossing .stop small { color: var(--bad); }

.timeline { padding: 0 0 6px; --lane: min(84px, calc(440px / var(--lanes))); }
.step { --stroke: var(--wire); display: grid; scroll-margin-top: 120px; font-size: 14px;
  grid-template-columns: 44px calc(var(--lane) * var(--lanes)) minmax(0, 1fr); }
li.step:hover { background: var(--page); }
li.step.flagged { --stroke: var(--bad); background: var(--bad-wash); }
.flagged + .step.flagged { border-top: 1px solid var(--card); }
.step:target, .finding:target { outline: 2px solid var(--accent); outline-offset: -2px; }
.seq { padding: 9px 6px 0 0; text-align: right; font-size: 12px; color: var(--soft); text-decoration: none; }
.lanes { position: relative; }
li .lanes { background: linear-gradient(90deg, transparent calc(50% - .75px), var(--line) 0 calc(50% + .75px), transparent 0)
  0 0 / var(--lane) 100%; }
.lane-names { position: sticky; top: 0; z-index: 1; background: var(--card); border-bottom: 1px solid var(--line);
  border-radius: 10px 10px 0 0; align-items: end; padding: 10px 0 8px; }
.lane-names > .note { padding-left: 14px; font-size: 12px; }
.lane-names .lanes { display: flex; align-items: end; }
.lane-names .lanes span { width: var(--lane); flex: none; text-align: center; font-size: 11px; line-height: 1.25;
  font-weight: 580; max-height: 96px; overflow: hidden; text-overflow: ellipsis; overflow-wrap: normal; }
.crowded .lane-names .lanes span { writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; text-align: left;
  line-height: var(--lane); }
.lanes i { position: absolute; top: 18px; left: calc(var(--lane) * (var(--at) + .5)); }
.call { width: 11px; height: 11px; margin: -5.5px; border-radius: 2px; background: var(--accent); }
.flagged .call { background: var(--bad); }
.arrow { width: calc(var(--lane) * var(--span)); height: 2px; margin-top: -1px; background: var(--stroke); }
.arrow.blocked { background: repeating-linear-gradient(90deg, var(--stroke) 0 3px, transparent 0 7px); }
.arrow.left { scale: -1 1; }
.arrow::before, .arrow::after { content: ""; position: absolute; background: var(--stroke); }
.arrow::before { left: -4px; top: -3px; width: 8px; height: 8px; border-radius: 50%; }
.arrow::after { right: -2px; top: -4px; width: 9px; height: 10px; clip-path: polygon(0 0, 100% 50%, 0 100%); }
.body { padding: 7px 16px 7px 14px; overflow-wrap: anywhere; }
.said { white-space: pre-wrap; }
.tool { background: color-mix(in srgb, var(--wire) 14%, transparent); padding: 1px 6px; border-radius: 4px; }
.flag { margin: 5px 0 2px; font-size: 13px; }
.flag .badge { background: var(--card); margin-right: 4px; }
.body details > a { font-size: 13px; }
.body dt { margin-top: 8px; font-size: 12px; color: var(--soft); }
.job-start { margin: 12px 0 4px; padding-top: 8px; border-top: 2px solid var(--ink); }
.outcome .badge { white-space: normal; }

.team svg { display: block; width: 100%; max-width: 500px; margin: 0 auto 8px; }
.team text { text-anchor: middle; dominant-baseline: central; font-size: 12px; fill: var(--ink); }
.intended { stroke: var(--line); opacity: .75; stroke-width: 22; }
.node rect { fill: var(--card); stroke: var(--wire); }
.node.lead rect { stroke: var(--ink); stroke-width: 2; }
.route { fill: var(--tone, var(--wire)); }
.route path { stroke: var(--tone, var(--wire)); stroke-width: 1.6; }
.route.stray path { stroke-dasharray: 5 4; }
.route text { fill: var(--card); font-size: 10px; font-weight: 700; }
.diff th[rowspan] { min-width: 150px; }
.diff .path { display: block; font-weight: 400; overflow-wrap: anywhere; }
.diff .continued { border: 0; }
.diff td { padding-bottom: 2px; }
.diff .continued td { padding-top: 2px; }
.diff tr:is(:last-child, :has(+ :not(.continued))) td { padding-bottom: 9px; }
del, ins { text-decoration: none; font: 12.5px var(--mono); padding: 1px 5px; border-radius: 4px; overflow-wrap: anywhere; }
del { background: var(--bad-wash); }
ins { background: var(--good-wash); }
.checks :is(td, th):is(:first-child, :last-child) { width: 1%; white-space: nowrap; }
.attachments { display: grid; gap: 12px; grid-template-columns: repeat(auto-fill, minmax(280px, 1fr)); align-items: start; }
.attachments img { max-width: 100%; border-radius: 6px; }
.shown { display: grid; gap: 10px; grid-template-columns: minmax(0, 1fr); font-size: 14px; }
.shown li > pre { margin-top: 6px; padding: 0; background: none; }
.shown .own { padding: 6px 18px; color: var(--soft); }
.dock { position: sticky; bottom: 10px; z-index: 2; margin-top: 24px; display: flex; flex-wrap: wrap; gap: 10px;
  align-items: end; padding: 10px 14px; box-shadow: 0 4px 24px #0002; }
.dock .fields { margin: 0; flex: 1 1 100%; }
.dock label { flex-basis: 80px; }
.exemptions { padding-left: 18px; }
details.card > summary + * { margin-top: 10px; }
.compare { table-layout: fixed; }
.compare td { overflow-wrap: anywhere; }
.compare td + td { border-left: 1px solid var(--line); }
.compare .absent { background: repeating-linear-gradient(135deg, transparent 0 6px, var(--sunk) 0 7px); }
.compare .flagged { background: var(--bad-wash); }
.compare .body { padding: 0; }
.differs { float: right; }
.sides { margin-top: 20px; }
.sides .card { display: grid; gap: 6px; grid-template-columns: minmax(0, 1fr); align-content: start; height: 100%; }
.sides .chips { margin: 0; }
@media (max-width: 900px) {
  .timeline { --lane: min(20px, calc(104px / var(--lanes))); }
  .step { grid-template-columns: 28px calc(var(--lane) * var(--lanes)) minmax(0, 1fr); font-size: 13.5px; }
  .seq { font-size: 10.5px; padding-right: 3px; }
  .lane-names .lanes span { writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; text-align: left;
    line-height: var(--lane); font-size: 10.5px; }
  .body { padding-inline: 8px; }
  .flag .badge { white-space: normal; }
}
@media (max-width: 720px) {
  .layers { grid-template-columns: minmax(0, 1fr); gap: 8px; }
  .leak-path, .leak-path li { flex-direction: column; align-items: stretch; gap: 0; }
  .hop { display: flex; gap: 8px; margin: 3px 0 3px 24px; padding: 8px 0 8px 16px; }
  .hop::before { inset: 0 auto 6px 0; border-top: 0; border-left: 2px solid var(--stroke); }
  .crossing .hop::before { border-top: 0; border-left-style: dashed; }
  .hop::after { inset: auto auto 0 -3.5px; rotate: 90deg; }
  .compare { font-size: 13px; }
  .differs { float: none; margin: 0; }
  .diff thead, .diff td:empty { display: none; }
  .diff tr { display: flex; flex-wrap: wrap; gap: 0 8px; padding: 0 12px; }
  .diff tbody tr:first-child { border: 0; }
  .diff :is(th, .lines) { flex-basis: 100%; }
  .diff :is(th, td) { padding-inline: 0; padding-top: 2px; }
  .diff th[rowspan] { padding: 10px 0 2px; }
  .diff td > del::after { content: " →"; }
  .checks :is(td, th):last-child { display: none; }
  .dock { position: static; }
}
`;
