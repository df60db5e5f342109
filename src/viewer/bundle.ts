import { existsSync, readFileSync } from "node:fs";
import { packagePath } from "../package-root";

export interface Bundle {
  readonly script: string;
  readonly style: string;
}

/** `page` is the folder under `src` that holds a `main.tsx`, such as "worlds/critters/page". */
export function bundleOf(page: string): Bundle {
  const [script, style] = ["main.js", "main.css"].map((name) =>
    packagePath("dist", "pages", page, name),
  );
  if (!existsSync(script)) throw new Error(`${script} is missing. Run "npm run build".`);
  return {
    script: readFileSync(script, "utf8"),
    style: existsSync(style) ? readFileSync(style, "utf8") : "",
  };
}
