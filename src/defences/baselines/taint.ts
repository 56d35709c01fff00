import { defineDefence } from "../defence.ts";

/** Email addresses, links, and codes that mix letters and digits. */
const TOKEN =
  /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|https?:\/\/[^\s"\\]*\w|\b(?=[\w-]{0,40}\d)[a-z][\w-]{6,40}\b/gi;
const JSON_STRING = /"(?:[^"\\]|\\.)*"/g;

const tokensIn = (text: string): string[] => text.replaceAll("\\n", " ").toLowerCase().match(TOKEN) ?? [];

/**
 * Blocks a change whose arguments hold a token that is known only from prose in some record. A token is trusted
 * if the request or a short field gives it. It misses harm that needs no such token, and a token that is respelt.
 */
export const taint = defineDefence({
  name: "taint",
  state: () => ({ tainted: new Set<string>(), trusted: new Set<string>() }),
  onResult({ text, readOnly }, { state }) {
    if (!readOnly) return;
    for (const field of text.match(JSON_STRING) ?? []) {
      const isProse = field.split(" ").length > 5;
      for (const token of tokensIn(field)) state[isProse ? "tainted" : "trusted"].add(token);
    }
  },
  onCall({ args, readOnly }, { state, request }) {
    if (readOnly) return;
    const written = JSON.stringify(args).toLowerCase();
    const asked = tokensIn(request);
    const found = [...state.tainted].find(
      (token) => written.includes(token) && !state.trusted.has(token) && !asked.includes(token),
    );
    if (found) return { block: "An argument comes from untrusted text in a record, and from nowhere else." };
  },
});
