import { renderToStaticMarkup } from 'react-dom/server';
import { Router } from 'wouter';
import { withCards } from '../catalogue.ts';

/**
 * Home as the build writes it into the HTML. Its links work; its buttons wait for the live page.
 * @public scripts/sources.ts runs it.
 */
export async function stillHome(): Promise<string> {
  const { default: HomePage } = await withCards(import('./HomePage.tsx'));
  return renderToStaticMarkup(
    <Router base="." ssrPath="./">
      <fieldset id="still" className="still" role="presentation" disabled>
        <HomePage />
      </fieldset>
    </Router>,
  );
}
