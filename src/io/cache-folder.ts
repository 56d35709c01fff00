import { homedir } from "node:os";
import { join } from "node:path";

/** Where things that can be made again are kept between starts. It may not exist yet, or be writable. */
export function cacheFolder(): string {
  const { FENCELINE_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return FENCELINE_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "fenceline");
}
