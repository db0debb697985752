import type { Timeline } from '@parlour/play';
import type { Proof, Racing } from '@parlour/ui';

/** The first win that can count. It had help if one that could not, as with a lift, came before it. */
export function firstProof(racing: Racing, rounds: Timeline['rounds'], board?: string): Proof | undefined {
  const { history } = racing.game.saves;
  const won = rounds.filter((round) => history.statusOf(round) === 'won');
  for (const [earlier, round] of won.entries()) {
    const proof = racing.prove(round, board);
    if (proof) return { ...proof, assisted: proof.assisted || earlier > 0 };
  }
  return undefined;
}
