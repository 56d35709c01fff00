import { createHash } from "node:crypto";
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { MAILED_SCRIPT, SERVED_SCRIPT } from "./client-script.ts";
import { BASE_STYLES } from "./styles/base.ts";
import { PART_STYLES } from "./styles/parts.ts";
import { RUN_STYLES } from "./styles/run.ts";

const STYLES = BASE_STYLES + PART_STYLES + RUN_STYLES;
const FENCE = "M3 2v14M9 2v14M15 2v14M0 6.5h18M0 12.5h18";
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 18 18"><path d="${FENCE}" stroke="#4f78e0" stroke-width="2"/></svg>`;

const TABS = {
  served: { Experiment: "/", Runs: "/runs", Access: "/access", Review: "/review" },
  mailed: { Experiment: "#experiment", Runs: "#runs" },
};

function policyFor(script: string, server: string): string {
  const hash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  // Style attributes place marks in the lanes. They can fetch nothing, and hold only our own numbers.
  const styles = `style-src ${hash(STYLES)}; style-src-attr 'unsafe-inline'`;
  return `default-src 'none'; base-uri 'none'; script-src ${hash(script)}; ${styles}; ${server}`;
}

/** The second line of defence, after escaping: only our own script runs, and nothing is fetched from elsewhere. */
export const SERVED_POLICY = policyFor(
  SERVED_SCRIPT,
  "img-src 'self' data:; connect-src 'self'; form-action 'self'; frame-ancestors 'none'",
);
const MAILED_POLICY = policyFor(MAILED_SCRIPT, "img-src data:; form-action 'none'");

interface Frame {
  title: string;
  tab?: keyof typeof TABS.served;
  /** The experiment's name. */
  name?: string;
  mailed?: boolean;
}

/** A whole document, with its styles and script inside it. */
export function documentOf({ title, tab, name, mailed }: Frame, content: Child): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        {mailed && <meta http-equiv="Content-Security-Policy" content={MAILED_POLICY} />}
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Fenceline`}</title>
        <link rel="icon" href={`data:image/svg+xml,${encodeURIComponent(ICON)}`} />
        <style>{raw(STYLES)}</style>
      </head>
      <body>
        <a class="skip" href="#content">
          Skip to the content
        </a>
        <header class="bar">
          <div>
            <span class="brand">
              <svg width="18" height="18" aria-hidden="true">
                <path d={FENCE} stroke="var(--accent)" stroke-width="2" />
              </svg>
              <span>Fenceline</span>
            </span>
            <nav aria-label="Pages">
              {Object.entries(TABS[mailed ? "mailed" : "served"]).map(([label, href]) => (
                <a href={href} aria-current={label === tab ? "page" : undefined}>
                  {label}
                </a>
              ))}
            </nav>
            <span class="note">{name}</span>
          </div>
        </header>
        <main id="content" tabindex={-1}>
          {content}
        </main>
        <script>{raw(mailed ? MAILED_SCRIPT : SERVED_SCRIPT)}</script>
      </body>
    </html>
  );
  return `<!doctype html>${page}`;
}
