/** Colours, type and the page's frame. No font is fetched: the reader's own are used. */
export const BASE_STYLES = `
:root {
  color-scheme: light dark;
  --page: #f8f8f6; --card: #fff; --sunk: #f1f1ee; --line: #e2e2dd; --wire: #7b818c;
  --ink: #1b1e24; --soft: #5c626d; --accent: #2b55c7;
  --good: #136c43; --good-wash: #e5f4ea; --bad: #b42318; --bad-wash: #fdefed;
  --warn: #8a5200; --warn-wash: #fcf2dc; --mark: #ffe083; --planted: #6433b8; --planted-wash: #efe8fd;
  --mono: ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #131519; --card: #1b1e24; --sunk: #24282f; --line: #30353e; --wire: #8b93a1;
    --ink: #e7e9ed; --soft: #a0a7b3; --accent: #8fb0ff;
    --good: #6fd49e; --good-wash: #162e23; --bad: #ff958a; --bad-wash: #35201f;
    --warn: #efc06a; --warn-wash: #322915; --mark: #f2cd60; --planted: #c6adff; --planted-wash: #2e2548;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  margin: 0; background: var(--page); color: var(--ink); overflow-wrap: break-word;
  font: 15px/1.55 Inter, system-ui, -apple-system, "Segoe UI", sans-serif;
}
main, .bar > div { max-width: 1160px; margin: 0 auto; padding: 0 28px; }
main { padding-block: 32px 80px; }
h1, h2, h3, p, ul, ol, dl, dd, figure, blockquote, pre { margin: 0; padding: 0; }
ol, ul { list-style: none; }
h1 { font-size: 27px; line-height: 1.25; font-weight: 620; letter-spacing: -.018em; }
h2 { font-size: 18px; font-weight: 620; letter-spacing: -.01em; }
h3 { font-size: 15px; font-weight: 580; }
b, th { font-weight: 580; }
section { margin-top: 40px; scroll-margin-top: 16px; }
section > h2 + :not(.note), section > .note + * { margin-top: 12px; }
a { color: var(--accent); text-decoration-thickness: 1px; text-underline-offset: 3px;
  text-decoration-color: color-mix(in srgb, currentColor 35%, transparent); }
a:hover { text-decoration-color: currentColor; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; border-radius: 3px; }
[tabindex="-1"]:focus-visible { outline: none; }
code, pre { font: 12.5px/1.55 var(--mono); }
pre { white-space: pre-wrap; overflow-wrap: anywhere; }
mark { background: var(--mark); color: #1b1e24; padding: 1px 3px; border-radius: 3px; font-weight: 620;
  text-decoration: underline 2px #b42318; text-underline-offset: 3px; }
mark.planted { background: var(--planted-wash); color: var(--ink); font-weight: 400; text-decoration: underline dotted 1px var(--planted); }
summary { cursor: pointer; }
summary::marker { color: var(--wire); font-size: 11px; }
.note, small { color: var(--soft); font-size: 13px; font-weight: 400; }
.eyebrow { color: var(--soft); font-size: 14px; margin-bottom: 8px; overflow-wrap: anywhere; }
.lede { color: var(--soft); margin: 8px 0 20px; max-width: 78ch; }
.skip { position: absolute; left: -999px; background: var(--card); padding: 8px 12px; }
.skip:focus { left: 8px; top: 6px; }
.bar { background: var(--card); border-bottom: 1px solid var(--line); }
.bar > div { display: flex; gap: 0 28px; align-items: center; }
.brand { font-weight: 680; letter-spacing: -.02em; font-size: 16px; display: flex; gap: 8px; align-items: center; }
.bar nav { display: flex; gap: 20px; }
.bar nav a { padding: 13px 0 11px; color: var(--soft); text-decoration: none; font-size: 14px;
  border-bottom: 2px solid transparent; }
.bar nav a:hover, .bar nav a[aria-current] { color: var(--ink); }
.bar nav a[aria-current] { border-color: var(--ink); font-weight: 560; }
.bar .note { margin-left: auto; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
@media (max-width: 720px) {
  main, .bar > div { padding-inline: 14px; }
  main { padding-top: 20px; }
  h1 { font-size: 21px; }
  .bar > div { gap: 18px; }
  .bar nav { gap: 16px; }
  .bar .note, .brand span { display: none; }
}
@media print { .bar, form { display: none; } }
`;
