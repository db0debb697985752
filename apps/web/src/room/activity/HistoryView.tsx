import { t } from '@lingui/core/macro';
import { localDay } from '@parlour/play';
import { formatDay } from '@parlour/play/words';
import { roomApi } from '@parlour/protocol/client';
import type { Activity } from '@parlour/protocol/schemas/activities';
import type { Room } from '@parlour/protocol/schemas/rooms';
import { explainFailure } from '@parlour/protocol/words';
import { Alert, announce, Button, downloadText, PageFrame } from '@parlour/ui';
import { inPuzzles } from '@parlour/ui/packs';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { roomPath } from '../code.ts';
import type { RoomView } from '../follow.ts';
import { isHost } from '../hosts.ts';
import { Confirm, type Question } from '../Panel.tsx';
import { useReply, useRoomTask } from '../requests.ts';
import { nameActivity } from './words.ts';

const KINDS = { race: t`Race`, match: t`Match`, pack: t`Pack` };

interface PageProps {
  room: Room;
  cursor?: string;
  /** It is read again when this changes. */
  version: string;
  onDelete(activity: Activity): void;
}

/** One page of the list, and the way to the next. */
function Page({ cursor, ...props }: PageProps): ReactNode {
  const { room, version, onDelete } = props;
  const { reply, error } = useReply(() => roomApi.history(room.code, cursor), `${version} ${cursor}`);
  const [hasMore, setMore] = useState(false);
  if (!reply) return error && <Alert>{explainFailure(error)}</Alert>;
  if (reply.activities.length === 0)
    return <p className="text-muted">{t`Every race, match and pack will be kept here.`}</p>;
  return (
    <>
      <ul className="card divide-y divide-line">
        {reply.activities.map((activity) => {
          const { id, kind, count, setAt, isOpen } = activity;
          const name = nameActivity(activity);
          const facts = [KINDS[kind], count > 1 && inPuzzles(count), formatDay(localDay(new Date(setAt)))];
          const view: Record<string, string> =
            kind === 'pack' && isOpen && !isHost(room) ? { pack: id } : { view: 'grid', of: id };
          return (
            <li key={id} className="flex items-center pe-2">
              <Link
                href={roomPath(room.code, view)}
                className="grid min-w-0 flex-1 px-4 py-2 hover:text-accent"
              >
                <span className="font-semibold wrap-anywhere">{name}</span>{' '}
                <span className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</span>
              </Link>
              {isHost(room) && (
                <Button
                  look="quiet"
                  icon="close"
                  title={t`Delete`}
                  aria-label={t`Delete ${name}`}
                  onClick={() => onDelete(activity)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {reply.next &&
        (hasMore ? (
          <Page {...props} cursor={reply.next} />
        ) : (
          <Button onClick={() => setMore(true)}>{t`Show older`}</Button>
        ))}
    </>
  );
}

export default function HistoryView({ room }: RoomView): ReactElement {
  const { code, race, packs } = room;
  const [question, ask] = useState<Question>();
  const [deletions, setDeletions] = useState(0);
  const { run, alert } = useRoomTask();

  const deleting = (action: string, consequence: string, request: () => Promise<unknown>): Question => ({
    action,
    consequence,
    async act() {
      await request();
      setDeletions(deletions + 1);
      announce(t`Deleted.`);
      // Once the dialog has given the focus back to a button that is going.
      setTimeout(() => document.querySelector('h1')?.focus());
    },
  });
  const one = (activity: Activity): Question =>
    deleting(t`Delete`, t`${nameActivity(activity)} and everyone’s results in it are gone for good.`, () =>
      roomApi.remove(code, 'history', activity.id),
    );
  const all = deleting(
    t`Delete everything`,
    t`Every race, match and pack is gone for good, with everyone’s results.`,
    () => roomApi.clearHistory(code),
  );
  const download = async (): Promise<void> =>
    downloadText(`${room.name} ${localDay(new Date())}.csv`, await roomApi.csv(code), 'text/csv');

  return (
    <PageFrame title={t`History`} exit={{ label: t`Room`, to: roomPath(code) }}>
      <div className="grid max-w-2xl grid-cols-1 gap-3">
        {isHost(room) && (
          <div className="flex flex-wrap justify-between gap-2">
            <Button look="primary" onClick={() => run(download)}>{t`Download CSV`}</Button>
            <Button look="quiet" className="text-muted" onClick={() => ask(all)}>
              {all.action}
            </Button>
          </div>
        )}
        {alert}
        <Page
          room={room}
          version={[deletions, race?.id, packs[0]?.id].join()}
          onDelete={(activity) => ask(one(activity))}
        />
      </div>
      {question && <Confirm {...question} onClose={() => ask(undefined)} />}
    </PageFrame>
  );
}
