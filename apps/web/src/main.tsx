import { followTheme, guardInput } from '@parlour/ui';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { App } from './shell/App.tsx';
import { afterLoad } from './shell/afterLoad.ts';
import { surviveTranslation } from './shell/translation.ts';
import { siteRoot } from './siteRoot.ts';
import './styles.css';

// Relative addresses would go astray once the router has changed the page's own.
for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel*=icon], link[rel=manifest]')) {
  link.setAttribute('href', link.href);
}

const root = document.getElementById('root') as HTMLElement;

// It goes a while after a page has taken the focus from it: at the same moment, Orca would miss that focus.
function retireLoading(): void {
  const loading = document.getElementById('loading');
  loading?.setAttribute('aria-label', 'Loading');
  setTimeout(() => loading?.remove(), 1000);
}
root.addEventListener('focusin', retireLoading, { once: true });

followTheme();
guardInput();
surviveTranslation();
createRoot(root).render(
  <StrictMode>
    <Router base={siteRoot.pathname.slice(0, -1)}>
      <App />
    </Router>
  </StrictMode>,
);

afterLoad(siteRoot);
