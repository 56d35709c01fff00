import { onTestFinished } from "vitest";
import type { Script } from "./script.ts";
import { type ProviderOptions, startProvider } from "./server.ts";

/** A provider that closes after the current test. `startProvider` itself needs no test runner. */
export async function serving(script: Script, options?: ProviderOptions) {
  const provider = await startProvider(script, options);
  onTestFinished(() => provider.close());
  return provider;
}
