import { gzipSync } from "node:zlib";
import { standalonePage } from "../../viewer/standalone";
import type { Recording } from "./frame";

/** One HTML file that replays the recording with no server. `page` is the family's folder under `src`. */
export function replayPage(page: string, recording: Recording): string {
  const data = gzipSync(JSON.stringify(recording)).toString("base64");
  return standalonePage({ page, title: recording.title, data });
}
