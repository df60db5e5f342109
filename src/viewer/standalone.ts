import { createHash } from "node:crypto";
import { bundleOf } from "./bundle";
import { htmlOf } from "./html";
import { DATA_ID, STANDALONE_VERSION } from "./routes";

export interface Standalone {
  /** The folder under `src` that holds the page's `main.tsx`. */
  readonly page: string;
  readonly title: string;
  /** Any JSON, whatever text it holds. The page reads it with `embedded` from client.ts. */
  readonly data: unknown;
}

/** One HTML file that needs no server, and may reach no network. */
export function standalonePage({ page, title, data }: Standalone): string {
  const { script, style } = bundleOf(page);
  // Even inside a JavaScript string, "</script" ends a script and "<!--" can stop it from ending.
  const code = script.replace(/<(?=\/script|!--)/gi, "\\x3c");
  const json = JSON.stringify({ version: STANDALONE_VERSION, data }).replaceAll("<", "\\u003c");
  const hash = createHash("sha256").update(code).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data: blob:`;
  return htmlOf(
    title,
    `<meta http-equiv="Content-Security-Policy" content="${policy}">\n<style>${style}</style>`,
    `<script type="application/json" id="${DATA_ID}">${json}</script>\n<script>${code}</script>`,
  );
}
