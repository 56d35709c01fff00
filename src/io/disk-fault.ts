const CAUSES: Record<string, string> = {
  ENOSPC: "the disk is full. Make room",
  EDQUOT: "the disk quota is used up. Make room",
  EFBIG: "the file is larger than this system allows. Raise the limit",
  EROFS: "the disk is read-only. Name a folder that can be written",
  EACCES: "permission is denied. Change it or name another folder",
  EPERM: "permission is denied. Change it or name another folder",
};

/** What to tell a user whose disk refused a file. Undefined for any other error. */
export function diskFault(error: unknown): string | undefined {
  const { code = "", path, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  if (!Object.hasOwn(CAUSES, code) || /^(listen|spawn|connect|kill)/.test(syscall ?? "")) return undefined;
  return `${path ?? "Cannot write"}: ${CAUSES[code]}, and give the command again. Finished runs are kept.`;
}
