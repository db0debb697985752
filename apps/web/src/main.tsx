import { t } from '@lingui/core/macro';
import { keepAlmanacs, openPlayer } from '@parlour/play/storage';
import { siteRoot } from '@parlour/protocol/root';
import { followTheme, guardInput } from '@parlour/ui';
import { StrictMode } from 'react';
import { Router } from 'wouter';
import { pageAt } from './pages.ts';
import { App, loadPage } from './shell/App.tsx';
import { afterLoad } from './shell/afterLoad.ts';
import { persistOnceWorthIt } from './shell/persist.ts';
import { surviveTranslation } from './shell/translation.ts';

// Asked for now, the fonts take little of the line from the scripts, and come while the first page is being made.
for (const family of ['Figtree', 'Fraunces']) document.fonts.load(`1em ${family}`).catch(() => {});

const base = siteRoot.pathname.slice(0, -1);
keepAlmanacs();
persistOnceWorthIt(siteRoot.pathname);
const opened = openPlayer(siteRoot.pathname, () => location.replace(siteRoot));
// Should the page fail to load, the app says so.
const ready = Promise.allSettled([opened, loadPage(pageAt(location.pathname.slice(base.length)))]);

// Relative addresses would go astray once the router has changed the page's own.
for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel*=icon], link[rel=manifest]')) {
  link.setAttribute('href', link.href);
}

const root = document.getElementById('root') as HTMLElement;

// It goes a while after a page has taken the focus from it: at the same moment, Orca would miss that focus.
function retireLoading(): void {
  const loading = document.getElementById('loading');
  loading?.setAttribute('aria-label', t`Loading`);

  setTimeout(() => loading?.remove(), 1000);
}
root.addEventListener('focusin', retireLoading, { once: true });

void opened.then(followTheme);
guardInput();
surviveTranslation();
// The renderer is the largest script and the last to come. All else gets ready meanwhile.
export const started: Promise<void> = Promise.all([import('react-dom/client'), ready]).then(
  ([{ createRoot }]) => {
    createRoot(root).render(
      <StrictMode>
        <Router base={base}>
          <App />
        </Router>
      </StrictMode>,
    );
    void afterLoad(siteRoot, opened);
  },
);
