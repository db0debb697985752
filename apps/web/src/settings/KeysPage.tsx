import { t } from '@lingui/core/macro';
import {
  announce,
  Button,
  changeSettings,
  PageFrame,
  Select,
  settings,
  sharedKeymap,
  type Keymap,
} from '@parlour/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { catalogue } from '../catalogue.ts';
import { homeKeymap } from '../home/keys.ts';
import { KeyTable } from './KeyTable.tsx';
import { ownRemaps, presetRemaps, PRESETS } from './presets.ts';

type Remaps = Record<string, string[]>;

export default function KeysPage(): ReactElement {
  const [games, setGames] = useState<Keymap[]>([]);
  const [earlier, setEarlier] = useState<Remaps[]>([]);
  const [shownId, setShownId] = useState(sharedKeymap.id);
  const keymaps = [sharedKeymap, ...games];
  const shown = keymaps.find(({ id }) => id === shownId) ?? sharedKeymap;
  useEffect(() => {
    void Promise.allSettled(catalogue.map((game) => game.settings())).then((loads) =>
      setGames([
        ...loads.flatMap((load) => (load.status === 'fulfilled' ? load.value.keymaps : [])),
        homeKeymap,
      ]),
    );
  }, []);

  function replaceAll(keys: Remaps, told: string): void {
    const before = settings.read().keys;
    if (JSON.stringify(before) !== JSON.stringify(keys)) setEarlier([...earlier, before]);
    changeSettings({ keys });
    announce(told);
  }

  function undo(): void {
    const keys = earlier.at(-1);
    if (!keys) return announce(t`There is no preset or reset to undo.`);
    setEarlier(earlier.slice(0, -1));
    changeSettings({ keys });
    announce(t`Your earlier keys are back.`);
  }

  return (
    <PageFrame
      title={t`Keys`}
      lead={t`Keys work while the board has focus. A game’s own key wins over a shared one, so Fred’s pads keep theirs.`}
      exit={{ label: t`Settings`, to: '/settings' }}
      handlers={{ undo }}
    >
      <div className="mb-3 flex flex-wrap gap-2">
        {Object.entries(PRESETS).map(([name, letters]) => (
          <Button
            key={name}
            disabled={games.length === 0}
            onClick={() =>
              replaceAll(
                presetRemaps(letters, games, ownRemaps(settings.read().keys, games)),
                t`The ${name} keys now move, as the arrows do. Commands that had them have new keys. Your other keys are kept.`,
              )
            }
          >
            {t`Use ${name} keys`}
          </Button>
        ))}
        <Button
          icon="restart"
          onClick={() => replaceAll({}, t`Every key is back as it came. Undo brings yours back.`)}
        >
          {t`Reset all keys`}
        </Button>
        <Button icon="undo" aria-disabled={earlier.length === 0} onClick={undo}>
          {t`Undo`}
        </Button>
      </div>
      <div className="mb-3 max-w-sm">
        <Select
          label={t`Keys of`}
          value={shown.id}
          options={keymaps.map(({ id, title }) => [id, title])}
          onChange={setShownId}
        />
      </div>
      <KeyTable key={shown.id} keymap={shown} games={games} />
    </PageFrame>
  );
}
