/** Something that a reader must know before quoting a figure. */
export interface Note {
  id: string;
  text: string;
  /** All the runs concerned, where the text names only the first few. */
  runs?: string[];
}
