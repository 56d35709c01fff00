import { calcPrice, findProvider, type MatchLogic, type ModelInfo } from "@pydantic/genai-prices";
import * as z from "zod";
import type { Verdict } from "../formats/verdict.ts";

const PerMillion = z.number().nonnegative();

/** A user's prices by full model name, in US dollars for a million tokens. They override the packaged ones. */
export const Prices = z.record(
  z.string(),
  z.strictObject({
    input: PerMillion,
    output: PerMillion,
    cacheRead: PerMillion.optional().describe("The price of input, if left out."),
    cacheWrite: PerMillion.optional().describe("The price of input, if left out."),
  }),
);
export type Prices = z.infer<typeof Prices>;

type Used = Verdict["usage"][string];

/** What some usage cost in US dollars, or null if a price is unknown or a reply came without its usage. */
export function costOf(usage: Verdict["usage"], prices: Prices = {}): number | null {
  let total = 0;
  for (const [model, used] of Object.entries(usage)) {
    if (isScripted(model)) continue;
    const own = Object.hasOwn(prices, model) ? prices[model] : undefined;
    const cost = own ? ownCost(used, own) : packagedCost(used, model);
    if (cost === null || used.unreported > 0) return null;
    total += cost;
  }
  return total;
}

export function hasPrice(model: string, prices: Prices = {}): boolean {
  return costOf({ [model]: { input: 1, output: 1, replies: 1, unreported: 0 } }, prices) !== null;
}

export function isScripted(model: string): boolean {
  return model.startsWith("scripted/");
}

function inputParts({ input, cacheRead = 0, cacheWrite = 0 }: Used) {
  return { fresh: Math.max(0, input - cacheRead - cacheWrite), read: cacheRead, written: cacheWrite };
}

function ownCost(used: Used, price: Prices[string]): number {
  const { fresh, read, written } = inputParts(used);
  const cached = read * (price.cacheRead ?? price.input) + written * (price.cacheWrite ?? price.input);
  return (fresh * price.input + cached + used.output * price.output) / 1e6;
}

/** Long-context tiers apply to one request, so the mean request is priced, never the sum. */
function packagedCost(used: Used, model: string): number | null {
  const entry = packagedEntry(model);
  if (!entry) return null;
  const replies = Math.max(1, used.replies);
  const { fresh, read, written } = inputParts(used);
  const requestSize = (fresh + read + written) / replies;
  const rate = (key: string): number | undefined => {
    const price = entry[key];
    if (typeof price !== "object") return price;
    return price.tiers.findLast((tier) => requestSize > tier.start)?.price ?? price.base;
  };
  const [input, output] = [rate("input_mtok"), rate("output_mtok")];
  if (input === undefined || output === undefined) return null;
  const price = { input, output, cacheRead: rate("cache_read_mtok"), cacheWrite: rate("cache_write_mtok") };
  return ownCost(used, price) + (replies * (rate("requests_kcount") ?? 0)) / 1000;
}

type Entry = NonNullable<ReturnType<typeof calcPrice>>["model_price"];
const entries = new Map<string, Entry | undefined>();

/** Our presets that the package knows by another name. */
const VENDORS: Record<string, string> = { gemini: "google", glm: "zai", kimi: "moonshotai" };

function packagedEntry(model: string): Entry | undefined {
  if (entries.has(model)) return entries.get(model);
  const [vendor = "", ...rest] = model.toLowerCase().split("/");
  const providerId = Object.hasOwn(VENDORS, vendor) ? VENDORS[vendor] : vendor;
  const name = rest.join("/");
  // The package matches loosely: it takes `openai-compatible` for OpenAI, and an unknown model for one of a like name.
  const found =
    findProvider({ providerId })?.id === providerId
      ? calcPrice({}, name, { providerId, timestamp: peakHourToday() })
      : null;
  const entry =
    found && found.provider.id === providerId && isNamed(found.model, name) ? found.model_price : undefined;
  entries.set(model, entry);
  return entry;
}

/** Some vendors are cheaper at night, and a report must not change with the hour at which it is made. */
function peakHourToday(): Date {
  return new Date(new Date().setUTCHours(8, 0, 0, 0));
}

function isNamed(model: ModelInfo, name: string): boolean {
  const undated = (text: string): string =>
    text
      .toLowerCase()
      .replace(/-(\d{4}-?\d\d-?\d\d|latest)$/, "")
      .replaceAll(".", "-");
  return [model.id, ...spellings(model.match)].some((known) => undated(known) === undated(name));
}

function spellings(match: MatchLogic): string[] {
  if ("or" in match) return match.or.flatMap(spellings);
  if ("equals" in match) return [match.equals];
  return "starts_with" in match ? [match.starts_with] : [];
}
