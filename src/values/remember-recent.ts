/** What an entry is taken to cost besides its text, so that many short texts fill the memory too. */
const ENTRY_CHARACTERS = 20;

/**
 * Remembers what a pure function makes of recent texts, and forgets them all once they pass `mostCharacters`.
 * Callers share the results, and must not change them.
 */
export function rememberRecent<T extends object>(
  read: (text: string) => T,
  mostCharacters: number,
): (text: string) => T {
  const remembered = new Map<string, T>();
  let characters = 0;
  return (text) => {
    const known = remembered.get(text);
    if (known) return known;
    const result = read(text);
    const size = text.length + ENTRY_CHARACTERS;
    if (size > mostCharacters) return result;
    if (characters + size > mostCharacters) {
      remembered.clear();
      characters = 0;
    }
    remembered.set(text, result);
    characters += size;
    return result;
  };
}
