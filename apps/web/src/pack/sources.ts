// The packs that come with Parlour, and those that come in a file.
import { checkInputSize, decodeText, termsOf } from '@parlour/play';
import { checkPack, readPack, type Pack } from '@parlour/play/pack';
import { levelId } from '@parlour/play/storage';
import type { GameEntry } from '@parlour/ui';
import type { Workshop } from '@parlour/ui/packs';
import { withCards } from '../catalogue.ts';

type Lesson = Awaited<ReturnType<Required<GameEntry>['lessons']>>['lessons'][number] & { entry: GameEntry };

export async function loadLessons(games: GameEntry[]): Promise<Lesson[]> {
  const lists = games.map(async (entry) =>
    ((await entry.lessons?.())?.lessons ?? []).map((lesson) => ({ ...lesson, entry })),
  );
  return (await withCards(Promise.all(lists))).flat();
}

export async function packOfLesson(
  workshop: Workshop,
  { entry: { id: game }, title, levels }: Lesson,
): Promise<Pack> {
  const { puzzle, saves } = (await workshop.load(game)).view;
  const byId = new Map((await puzzle.levels?.())?.map((setup) => [saves.locate(setup).id, setup]));
  return { title, puzzles: levels.map((id) => ({ game, ...termsOf(puzzle, byId.get(levelId(id))) })) };
}

export async function packInFile(workshop: Workshop, file: File): Promise<Pack> {
  checkInputSize(file.size);
  return checkPack(readPack(decodeText(new Uint8Array(await file.arrayBuffer()))), workshop.open);
}
