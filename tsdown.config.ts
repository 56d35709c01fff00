import { defineConfig } from "tsdown";

export default defineConfig({
  entry: {
    index: "src/index.ts",
    authoring: "src/authoring.ts",
    cli: "src/cli/main.ts",
    "sweep-worker": "src/experiments/sweep/sweep-worker.ts",
  },
  platform: "node",
  fixedExtension: false,
  dts: { entry: ["src/index.ts", "src/authoring.ts"] },
  logLevel: "error",
});
