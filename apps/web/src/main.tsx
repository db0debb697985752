import { followTheme } from '@parlour/ui';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { App } from './shell/App.tsx';
import './styles.css';

// This script lives one folder below the site's root, wherever the site is hosted.
const siteRoot = new URL(/* @vite-ignore */ '..', import.meta.url);

// Relative addresses would go astray once the router has changed the page's own.
for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel*=icon], link[rel=manifest]')) {
  link.setAttribute('href', link.href);
}

followTheme();
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Router base={siteRoot.pathname.slice(0, -1)}>
      <App />
    </Router>
  </StrictMode>,
);

// After the page in hand has had the network to itself. Where it is refused, the site still works online.
const OFFLINE_DELAY_MS = 1000;
const goOffline = (): Promise<void> =>
  import('./offline/register.tsx').then((offline) => offline.register(siteRoot));
if (import.meta.env.PROD)
  addEventListener('load', () => setTimeout(() => goOffline().catch(() => {}), OFFLINE_DELAY_MS));
