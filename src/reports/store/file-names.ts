import { hashOfBytes } from "../../hash";
import { groupBy } from "../../order";

const LONGEST = 60;
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

export function shortHash(content: string | Buffer): string {
  return hashOfBytes(content).slice(0, 10);
}

/** A name that every file system, link and shell takes as it is. A safe name is not changed. */
export function safeName(name: string): string {
  const plain = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w.@-]+/g, "_")
    .slice(0, LONGEST)
    .replace(/^[.-]|\.$/g, "_");
  return plain === "" || RESERVED.test(plain) ? `_${plain}` : plain;
}

/** A file name for each id, distinct even where letter case does not count. */
export function fileNamesOf(ids: readonly string[]): Map<string, string> {
  const sharing = groupBy(ids, (id) => safeName(id).toLowerCase());
  return new Map(
    ids.map((id) => {
      const name = safeName(id);
      const isOwn = name === id && sharing.get(id.toLowerCase())?.length === 1;
      // No safe name has a tilde, so nobody's id can equal one of these.
      return [id, isOwn ? id : `${name}~${shortHash(id)}`];
    }),
  );
}
