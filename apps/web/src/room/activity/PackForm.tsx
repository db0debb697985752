import { t } from '@lingui/core/macro';
import { InputError } from '@parlour/play';
import { checkPack, unpackLink, type Pack } from '@parlour/play/pack';
import { keptPacks, packOf } from '@parlour/play/packs';
import { isolated } from '@parlour/play/words';
import { CallError } from '@parlour/protocol';
import { roomApi } from '@parlour/protocol/client';
import type { Room } from '@parlour/protocol/schemas/rooms';
import { explainFailure } from '@parlour/protocol/words';
import { announce, Button, Choice, Select, useLoaded, useStore, useTask } from '@parlour/ui';
import { useWorkshop } from '@parlour/ui/packs';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { PACKS } from '../../pack/address.ts';
import { loadLessons, packInFile, packOfLesson } from '../../pack/sources.ts';
import { ChoiceToggles, lastChoices } from './choices.tsx';
import { describeReplacing } from './words.ts';

const PACES = [
  { value: 'packs', label: t`At their own pace` },
  { value: 'matches', label: t`As a match` },
] as const;

/** The host's own packs, those that come with Parlour, and any other by its link or file. */
export default function PackForm({ room, onSet }: { room: Room; onSet(): void }): ReactNode {
  const workshop = useWorkshop();
  const { submit, alert } = useTask((error) =>
    error instanceof CallError ? explainFailure(error) : workshop.describe(error),
  );
  const { value: lessons, hasFailed } = useLoaded(workshop.games, loadLessons);
  const kept = useStore(keptPacks).filter(({ items }) => items.length > 0);
  const [pace, setPace] = useState<'packs' | 'matches'>('packs');
  const [chosen, setChosen] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const [file, setFile] = useState<File>();
  if (!lessons && !hasFailed) return null;

  const listed = [
    ...kept.map((pack) => ({ key: pack.id, title: pack.title, get: async () => packOf(pack) })),
    ...(lessons ?? []).map((lesson) => ({
      key: `${lesson.entry.id} ${lesson.title}`,
      title: t`${lesson.entry.title}: ${lesson.title}`,
      get: () => packOfLesson(workshop, lesson),
    })),
  ];
  const source = chosen ?? listed[0]?.key ?? 'link';

  async function packFrom(link: string): Promise<Pack> {
    const found = listed.find(({ key }) => key === source);
    if (found) return found.get();
    if (source === 'link')
      return checkPack(await unpackLink(link.slice(link.indexOf('#') + 1)), workshop.open);
    if (!file) throw new InputError({ code: 'empty-pack-file' });
    return packInFile(workshop, file);
  }

  async function set(field: (name: string) => string): Promise<void> {
    const { hints, ranks } = lastChoices.read();
    setBusy(true);
    try {
      const pack = await packFrom(field('link'));
      await roomApi.set(room.code, pace, { ...pack, hints, ranks });
      onSet();
      if (pace === 'packs') announce(t`${isolated(pack.title)} is set.`);
    } finally {
      setBusy(false);
    }
  }

  return (
    <form className="grid grid-cols-1 gap-3" onSubmit={submit(set)}>
      <Select
        label={t`Pack`}
        value={source}
        options={[
          ...listed.map(({ key, title }) => [key, title] as const),
          ['link', t`From a link`],
          ['file', t`From a file`],
        ]}
        onChange={setChosen}
      />
      {source === 'link' && (
        <input name="link" aria-label={t`The pack’s link`} required autoComplete="off" className="field" />
      )}
      {source === 'file' && (
        <input
          onChange={({ target }) => setFile(target.files?.[0])}
          type="file"
          aria-label={t`The pack’s file`}
          required
          className="field py-2 file:me-3 file:font-semibold file:text-accent file:underline"
        />
      )}
      <Choice label={t`Members play`} value={pace} options={PACES} onChange={setPace} />
      <ChoiceToggles canRace={pace === 'matches'} />
      {pace === 'matches' && <p className="text-sm text-muted empty:hidden">{describeReplacing(room)}</p>}
      {alert}
      <Button type="submit" look="primary" aria-disabled={isBusy}>
        {isBusy ? t`Checking the puzzles…` : pace === 'packs' ? t`Set the pack` : t`Start the match`}
      </Button>
      <Link href={PACKS} className="link justify-self-center py-3 text-sm">{t`Make a pack of your own`}</Link>
    </form>
  );
}
