import { decodeText } from '@parlour/play';
import { checkPack, explainPack, openPuzzle, packLink, readPack } from '@parlour/play/pack';
import { gameAmong, solvable, type Solvable } from './games.ts';
import { chunksOf, readWhole } from './input.ts';
import { worded, type Terminal } from './terminal.ts';

const packable = solvable.filter((game): game is Solvable & Required<Pick<Solvable, 'check'>> =>
  Boolean(game.check),
);

const explain = explainPack((id) => packable.find((game) => game.id === id)?.explain);

export async function pack(terminal: Terminal, file: string | undefined): Promise<void> {
  try {
    const given = readPack(decodeText(await readWhole(chunksOf(terminal, file))));
    const checked = await checkPack(given, (each) => {
      const { puzzle, make, check } = gameAmong(packable, each.game);
      return openPuzzle({ puzzle, read: make.read, check: check.puzzle }, each);
    });
    await terminal.print(`/pack#${await packLink(checked)}\n`);
  } catch (error) {
    throw worded(error, explain);
  }
}
