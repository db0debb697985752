import { boardIn, type Request } from '@parlour/play';
import { serve } from '@parlour/play/serve';
import { examine } from '../../rules/design/examine.ts';
import { generate } from '../../rules/generate.ts';
import { formatBoard, parseBoard, titleIn } from '../../rules/text.ts';

const workshop = {
  read: (query: string) => ({ name: titleIn(query) ?? '', board: formatBoard(parseBoard(boardIn(query))) }),
  generate: (request: Request) => ({ name: '', board: formatBoard(generate(request)) }),
  examine,
};
export type Workshop = typeof workshop;

serve(workshop, self);
