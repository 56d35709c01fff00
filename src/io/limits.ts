const MEGABYTE = 2 ** 20;

/** The most that any reader takes. Each is far above real use; docs/traces.md states them. */
export const INPUT_LIMITS = {
  /** A file that is read whole. JSON Lines are streamed, and have no limit. */
  fileBytes: 256 * MEGABYTE,
  /** One line of JSON Lines. */
  lineBytes: 256 * MEGABYTE,
  /** A YAML file, which is far slower to read than JSON. */
  yamlBytes: 4 * MEGABYTE,
  /** Lists and objects inside one another. */
  depth: 200,
  /** Values that a YAML file's aliases may add to it. */
  aliasedValues: 200_000,
} as const;

export function megabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}
