import type { Paper } from '@parlour/ui';
import { solve } from '../game.ts';
import { card, describeRow, Row } from './card.tsx';

export const paper: Paper<string> = {
  Picture: ({ setup }) => <Row row={setup} />,
  rules: card.rule,
  caption: describeRow,
  Board: ({ setup, isAnswered }) => <Row row={setup} marked={(isAnswered && solve(setup)) || []} />,
};
