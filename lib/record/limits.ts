/** Input past these is refused before any real work. docs/formats.md lists them. */
export const LIMITS = {
  /** The largest real transcript seen is 7 KB. */
  transcriptBytes: 1024 * 1024,
  lineLength: 10_000,
  eventsPerGame: 1000,
  zipBytes: 256 * 1024 * 1024,
  zipEntries: 50_000,
  zipUnpackedBytes: 512 * 1024 * 1024,
} as const;

export function byteSizeText(bytes: number): string {
  return `${Math.ceil((bytes / 1024 / 1024) * 10) / 10} MB`;
}
