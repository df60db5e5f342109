const MB = 1024 * 1024;

/** Each is far above real use. docs/intake.md states them. */
export const LIMITS = {
  sourceBytes: MB,
  totalSourceBytes: 16 * MB,
  totalDataBytes: 4 * MB,
  misnamedSourceBytes: MB / 16,
  sources: 2_000,
  items: 20_000,
  zipEntries: 200_000,
  unpackedBytes: 256 * MB,
  folderDepth: 40,
  zipDepth: 4,
  classZipEntries: 2_000_000,
} as const;

export function formatSize(bytes: number): string {
  return `${bytes / MB} MB`;
}
