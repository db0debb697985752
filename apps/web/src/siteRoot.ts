/** Every script lives one folder below the site's root, wherever the site is hosted. */
export const siteRoot = new URL(/* @vite-ignore */ '..', import.meta.url);
