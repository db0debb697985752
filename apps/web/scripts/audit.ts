// Runs Lighthouse on every page, in light and dark, and writes the reports to reports/.
// Usage: audit.ts [--runs N] [--quick] [--lang CODE] [PATH...].
// A quick one leaves out the dark theme and performance.
// With several runs, each score is their median.
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { spreadOf } from '@parlour/play/bench';
import { pages } from '../src/pages.ts';
import { auditPage, CATEGORIES, withAuditBrowser, type Audit } from './lighthouse.ts';
import { serveBuild } from './serve.ts';

const REPORTS = new URL('../../../reports/', import.meta.url);

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '1' }, quick: { type: 'boolean' }, lang: { type: 'string' } },
  allowPositionals: true,
});
const paths = positionals.length > 0 ? positionals : pages.map(({ path }) => path);
if (!/^[1-9]\d*$/.test(values.runs)) throw new Error('--runs must be a whole number from 1.');

const categories = CATEGORIES.filter((category) => !values.quick || category !== 'performance');

mkdirSync(REPORTS, { recursive: true });
const served = await serveBuild();
const performanceScores: number[] = [];
try {
  await withAuditBrowser(async (browser) => {
    for (const path of paths) {
      const url = new URL(path, served.url);
      if (values.lang) url.searchParams.set('lang', values.lang);
      for (const theme of values.quick ? (['light'] as const) : (['light', 'dark'] as const)) {
        const runs: Audit[] = [];
        while (runs.length < Number(values.runs))
          runs.push(await auditPage(browser, url.href, theme, categories));
        const name = `${path.slice(1).replaceAll(/\W/g, '-') || 'home'}-${theme}`;
        writeFileSync(new URL(`${name}.html`, REPORTS), runs[0].html);
        writeFileSync(new URL(`${name}.json`, REPORTS), runs[0].json);
        const scores = categories.map(
          (category) => `${category} ${spreadOf(runs.map((run) => run.scores[category])).median}`,
        );
        const shift = `layout shift ${Math.max(...runs.map((run) => run.layoutShift)).toFixed(3)}`;
        console.log(`${name.padEnd(26)} ${[...scores, ...(values.quick ? [] : [shift])].join('  ')}`);
        performanceScores.push(...runs.map((run) => run.scores.performance));
        // Performance swings with the machine's load, so it is reported but never failed on.
        if (
          runs.some((run) =>
            CATEGORIES.some((category) => category !== 'performance' && run.scores[category] < 100),
          )
        )
          process.exitCode = 1;
      }
    }
  });
} finally {
  await served.stop();
}
if (!values.quick) console.log(`Median performance: ${spreadOf(performanceScores).median}.`);
console.log('The reports are in reports/.');
if (process.exitCode) console.error('Accessibility, best practices or SEO is below 100 on a page above.');
