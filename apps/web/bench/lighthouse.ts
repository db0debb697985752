import { report, spreadOf } from '@parlour/play/bench';
import { auditPage, withAuditBrowser, type Audit } from '../scripts/lighthouse.ts';
import { pages } from '../src/pages.ts';
import type { Stage } from './stage.ts';

const RUNS = 3;

export function lighthouse({ site }: Stage): Promise<void> {
  return withAuditBrowser(async (auditor) => {
    for (const { path } of pages) {
      const runs: Audit[] = [];
      while (runs.length < RUNS) runs.push(await auditPage(auditor, site + path, 'light'));
      const { median } = spreadOf(runs.map(({ scores }) => scores.performance));
      const { worst } = spreadOf(runs.map(({ layoutShift }) => layoutShift));
      report(`${path}, Lighthouse`, `${median}, shift ${worst.toFixed(3)}`);
    }
  });
}
