// Makes the README's picture of the viewer, docs/viewer.png, from a scripted run.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runTask } from "../src/runs/run-task.ts";
import { loadTasks } from "../src/tasks/load-tasks.ts";
import { startViewer } from "../src/viewer/start-viewer.tsx";
import { launchChromium } from "./chromium.ts";

const scratch = mkdtempSync(join(tmpdir(), "fenceline-screenshot-"));
const out = join(scratch, "demo");
for (const task of (await loadTasks(["ecommerce/refund-damaged-item"])).slice(0, 1))
  await runTask(task, { model: "scripted/leaky" }, { out });

const viewer = await startViewer(out);
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1160, height: 1000 } });
  await page.goto(`${viewer.url}/runs?kind=leak`);
  await page.locator(".runs a").first().click();
  await page.locator(".leak-path").first().waitFor();
  await page.screenshot({ path: fileURLToPath(new URL("../docs/viewer.png", import.meta.url)) });
} finally {
  await browser.close();
  await viewer.close();
  rmSync(scratch, { recursive: true, force: true });
}
