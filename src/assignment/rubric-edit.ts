import { isMap, isScalar, isSeq, parseDocument } from "yaml";
import { UsageError } from "../usage-error";

/** An assignment file's text with one rubric item's points changed, and all else as it was. */
export function withItemPoints(bytes: Buffer, check: string, id: string, points: number): string {
  const text = bytes.toString();
  const items: unknown = parseDocument(text).getIn(["rubric", check]);
  const item = isSeq(items) && items.items.find((one) => isMap(one) && one.get("id") === id);
  const written: unknown = isMap(item) && item.get("points", true);
  // A value with an anchor may be shared by other items.
  if (!isScalar(written) || !written.range || written.anchor || !bytes.equals(Buffer.from(text))) {
    throw new UsageError(`Change the points of ${id} in the assignment file itself.`);
  }
  const [start, end] = written.range;
  return `${text.slice(0, start)}${points}${text.slice(end)}`;
}
