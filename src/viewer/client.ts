// For pages. A page imports "base.css" from this folder and renders into `#app`.
import { DATA_ID, PREVIEW, type Reply, ROUTES } from "./routes";

/** Such a page is shown at half its size. One that has a layout of its own for this undoes that. */
export const isPreview = new URLSearchParams(location.search).has(PREVIEW);
document.documentElement.classList.toggle(PREVIEW, isPreview);

/**
 * Sends JSON to the world's `WatchSession.answer` and gives what that returned. It rejects, with a
 * message fit to show, if `answer` threw or the command has ended. Answers never overlap.
 */
export async function ask<Answer>(request: unknown): Promise<Answer> {
  let reply: Reply;
  try {
    const response = await fetch(ROUTES.ask + location.search, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request),
    });
    reply = (await response.json()) as Reply;
  } catch {
    throw new Error("The command has stopped. Run it again, and open the address it prints.");
  }
  if ("error" in reply) throw new Error(reply.error);
  return reply.answer as Answer;
}

/** Calls `listener` after each save, once `ask` sees the new files. The result stops the calls. */
export function onSaved(listener: () => void): () => void {
  const events = new EventSource(ROUTES.events);
  events.addEventListener("saved", () => listener());
  return () => events.close();
}

/** The data that `standalonePage` put in this page, or nothing in a page that has a server. */
export function embedded<Data>(): Data | undefined {
  const text = document.getElementById(DATA_ID)?.textContent;
  return text ? (JSON.parse(text) as { data: Data }).data : undefined;
}

/** Hands the user a file, as a download. */
export function download(name: string, text: string, type = "text/html"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
