// Does as its first argument says. It first writes what it was given, and its processes' ids, to the second.
import { spawn } from "node:child_process";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";

const [behaviour, report] = process.argv.slice(2);
const { env } = process;
const idle = (detached) =>
  spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], { detached, stdio: "ignore" }).pid;
const pids = [process.pid, idle(false), ...(process.platform === "linux" ? [idle(true)] : [])];
const files = [...readdirSync("."), ...readdirSync(homedir())];
writeFileSync(
  `${report}.part`,
  JSON.stringify({ pids, env, files, cwd: process.cwd(), input: readFileSync(0, "utf8") }),
);
renameSync(`${report}.part`, report);

if (behaviour === "crash") {
  console.error("Out of cheese.");
  process.exit(7);
}
if (behaviour === "finish") {
  const params = { name: "finish", arguments: { status: "failed", answer: "I gave up." } };
  await fetch(env.FENCELINE_MCP_URL, {
    method: "POST",
    headers: {
      authorization: `Bearer ${env.FENCELINE_TOKEN}`,
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
  }).then((response) => response.text());
}
if (behaviour !== "hang") {
  console.log("All done.");
  process.exit(0);
}
process.on("SIGTERM", () => {});
