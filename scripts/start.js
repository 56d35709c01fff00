import "./set-up.js";

if (process.argv.length === 2) process.argv.push("demo");
await import(new URL("../bin/fenceline.js", import.meta.url).href);
