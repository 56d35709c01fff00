import { type Versions, versionsText } from "../versions.ts";
import type { Entry } from "./records.ts";
import type { Sheet } from "./sheet.ts";

/** Puts the versions under every table, so that one that is copied out alone keeps them. */
export function withVersions(sheets: Sheet[], versions: Versions): Sheet[] {
  return sheets.map((sheet) => (sheet.table ? { ...sheet, under: versionsText(versions) } : sheet));
}

export function versionsEntry(versions: Versions): Entry {
  return { type: "versions", ...versions, text: versionsText(versions) };
}
