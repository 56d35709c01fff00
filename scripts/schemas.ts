// Writes schemas/ from the zod formats. Run it after changing one: npx tsx scripts/schemas.ts
import { fileURLToPath } from "node:url";
import { FILE_KINDS, jsonSchemaText } from "../src/experiments/json-schemas.ts";
import { writeOutput } from "../src/formats/files/write-output.ts";

for (const kind of FILE_KINDS)
  writeOutput(
    fileURLToPath(new URL(`../schemas/${kind}.schema.json`, import.meta.url)),
    jsonSchemaText(kind),
  );
