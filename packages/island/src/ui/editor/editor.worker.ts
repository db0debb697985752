import type { Request } from '@parlour/play';
import type { Sheet } from '@parlour/play/editor';
import { serve } from '@parlour/play/serve';
import { make } from '../../game.ts';
import type { Content } from '../../rules/content.ts';
import { plan } from '../../rules/planner/plan.ts';
import { formatScenario } from '../../rules/scenario-shape.ts';

const sheetOf = (content: Content): Sheet => ({ name: content.name, board: formatScenario(content) });

const workshop = {
  read: (query: string) => sheetOf(make.read(query)),
  generate: (request: Request) => sheetOf(make.generate(request)),
  // The quick search is the one that sets a generated island's medals.
  plan: (content: Content) => plan(content, 'quick') ?? plan(content),
};
export type Workshop = typeof workshop;

serve(workshop, self);
