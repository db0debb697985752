import { t } from '@lingui/core/macro';
import { unpackLink, explainPack, type Pack } from '@parlour/play/pack';
import { causeOf } from '@parlour/play/words';
import { Alert, lazyPart, PageFrame, useLoaded } from '@parlour/ui';
import type { ReactNode } from 'react';
import { useLocationProperty, useSearch } from 'wouter/use-browser-location';
import { PACKS } from './address.ts';
import { Contents } from './Contents.tsx';
import { Playing } from './Playing.tsx';
import { Shelf } from './Shelf.tsx';

const Booklet = lazyPart(() => import('./Booklet.tsx'));
const Editor = lazyPart(() => import('./Editor.tsx'));

const read = (data?: string): Promise<{ pack?: Pack; problem?: string }> =>
  unpackLink(data ?? '').then(
    (pack) => ({ pack }),
    (error) => ({ problem: causeOf(error, explainPack()) }),
  );

/** Nothing without a `#`. A link that was cut just after it has an empty text. */
const fragment = (): string | false => location.href.includes('#') && location.hash.slice(1);

function Linked({ data, params }: { data: string; params: URLSearchParams }): ReactNode {
  const { pack, problem } = useLoaded(data, read).value ?? {};
  if (problem)
    return (
      <PageFrame title={t`Packs`} exit={{ label: t`Packs`, to: PACKS }}>
        <Alert>{t`That pack could not be opened. ${problem}`}</Alert>
      </PageFrame>
    );
  if (!pack) return null;
  const at = Number(params.get('puzzle')) - 1;
  if (params.has('print')) return <Booklet pack={pack} data={data} />;
  return at in pack.puzzles ? (
    <Playing key={at} pack={pack} data={data} at={at} />
  ) : (
    <Contents pack={pack} data={data} />
  );
}

export default function PackPage(): ReactNode {
  const params = new URLSearchParams(useSearch());
  const data = useLocationProperty(fragment);
  const id = params.get('edit');
  if (data !== false || params.has('puzzle') || params.has('print'))
    return <Linked key={String(data)} data={data || ''} params={params} />;
  return id ? <Editor key={id} id={id} /> : <Shelf />;
}
