import { defineConfig } from "tsdown";

/** As hundreds of separate files these take longer to load than all the rest. Of faker, only English is kept. */
const BUNDLED = ["@exodus/bytes", "@faker-js/faker", "commander", "fastest-levenshtein", "yaml", "zod"];

export default defineConfig({
  entry: {
    index: "src/index.ts",
    authoring: "src/authoring.ts",
    cli: "src/cli/main.ts",
    worker: "src/experiments/worker.ts",
  },
  platform: "node",
  fixedExtension: false,
  dts: { entry: ["src/index.ts", "src/authoring.ts"] },
  // Authors get the whole of zod from the package itself, so that the bundle holds only the parts in use.
  deps: {
    alwaysBundle: (id, importer) =>
      BUNDLED.includes(id.replace("/encoding-lite.js", "")) &&
      !/(\.d|[\\/]src[\\/]authoring)\.ts$/.test(importer ?? ""),
  },
  // Their licences ask to travel with their code.
  copy: BUNDLED.map((name) => ({ from: `node_modules/${name}/LICENSE*`, to: `dist/licences/${name}` })),
  logLevel: "error",
});
