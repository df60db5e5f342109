/** What the server and its pages agree on. */
export const ROUTES = { ask: "/ask", events: "/events" } as const;

/** The id of the element that holds a standalone page's data. */
export const DATA_ID = "data";

/** The version of the wrapper around a standalone page's data. The data may have its own. */
export const STANDALONE_VERSION = 1;

export type Reply = { readonly answer?: unknown } | { readonly error: string };
