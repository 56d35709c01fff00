import { visible } from "./visible.ts";

/** Text for an XML element or attribute. Control and direction characters are spelled out, and line breaks kept. */
export function xmlText(text: string): string {
  return text
    .split("\n")
    .map(visible)
    .join("\n")
    .replace(/[\uFFFE\uFFFF]/g, "\uFFFD")
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
