import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Files in one worker share its embedded database, which takes a second to start.
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
