/** Every built script lives one folder below the site's root, wherever the site is hosted. */
export const siteRoot = new URL(import.meta.env.DEV ? '/' : '..', import.meta.url);
