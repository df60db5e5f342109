/** What the server and its pages agree on. These are relative to a page's address. */
export const ROUTES = { ask: "ask", events: "events" } as const;

/** Where a second page is served, for the first to show in a frame. */
export const FRAMED = "/world/";

/** In the query of a world's page: it is shown small, and takes no input. */
export const PREVIEW = "preview";

/** The id of the element that holds a standalone page's data. */
export const DATA_ID = "data";

/** The version of the wrapper around a standalone page's data. The data may have its own. */
export const STANDALONE_VERSION = 1;

export type Reply = { readonly answer?: unknown } | { readonly error: string };
