import { withServedConversation } from "./conversation.ts";
import { apart, type Measurement, ratio } from "./measurement.ts";

/** Many runs at once, against a model that takes a second for each reply. */
export function measure(): Promise<Measurement[]> {
  return withServedConversation(async ({ file, steps, env }) => {
    const { wall, cpu } = apart<{ wall: number; cpu: number }>("model-loop.ts", ["crowd", file], env);
    return [
      ratio("200 runs at once, against their model waits", wall / 1000, steps, 1.1, "s"),
      { what: "CPU for those 200 runs", measured: `${(cpu / 1000).toFixed(1)} s` },
    ];
  });
}
