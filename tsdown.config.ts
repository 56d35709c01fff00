import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { index: "src/index.ts", cli: "src/cli/main.ts" },
  platform: "node",
  fixedExtension: false,
  dts: { entry: "src/index.ts" },
  logLevel: "error",
});
