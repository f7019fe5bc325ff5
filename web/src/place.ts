/** Whether the page is a static site's, which has no server and may lie under any path. */
export const isSite = "site" in document.documentElement.dataset;

/** Where the page's index is. Every script is in the folder `assets` beside it. */
export const root = new URL("..", import.meta.url);
