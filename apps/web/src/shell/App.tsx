import { SiteContext, type PageEntry } from '@parlour/ui';
import { useEffect, useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { catalogue } from '../catalogue.ts';
import { pageAt, pages, titleOf } from '../pages.ts';
import { CrashBoundary, Stopped } from './CrashBoundary.tsx';

const site = { games: catalogue, pages };

/** Loads a page's code. `React.lazy` would hold the page back for up to 300 ms after it has arrived. */
function LazyPage({ page }: { page: PageEntry }): ReactNode {
  const [{ Page, error }, setLoaded] = useState<{ Page?: ComponentType; error?: Error }>({});
  useEffect(() => {
    document.title = titleOf(page);
    document.querySelector('meta[name=description]')?.setAttribute('content', page.description);
    scrollTo(0, 0);
    page.load().then(
      (module) => setLoaded({ Page: module.default }),
      (cause: Error) => setLoaded({ error: cause }),
    );
  }, [page]);
  if (error && !(error instanceof SyntaxError || error instanceof ReferenceError))
    return (
      <Stopped
        title="This page is not stored yet"
        lead="It will work offline too, once it has loaded with a connection."
      >
        {`${page.title} stopped loading: the site cannot be reached, and this browser has no copy.`}
      </Stopped>
    );
  if (error) throw error;
  return Page && <Page />;
}

export function App(): ReactElement {
  const [path] = useLocation();
  const page = pageAt(path);
  return (
    <SiteContext value={site}>
      <CrashBoundary key={page.path} title={page.title}>
        <LazyPage page={page} />
      </CrashBoundary>
    </SiteContext>
  );
}
