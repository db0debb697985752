import { announce, Button, changeSettings, PageFrame, sharedKeymap, type Keymap } from '@parlour/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { catalogue } from '../catalogue.ts';
import { KeyTable } from './KeyTable.tsx';

function resetAll(): void {
  changeSettings({ keys: {} });
  announce('Every key is back as it was.');
}

export default function KeysPage(): ReactElement {
  const [games, setGames] = useState<Keymap[]>([]);
  useEffect(() => {
    void Promise.allSettled(catalogue.map((game) => game.keys())).then((loads) =>
      setGames(loads.flatMap((load) => (load.status === 'fulfilled' ? load.value.keymaps : []))),
    );
  }, []);
  return (
    <PageFrame
      title="Keys"
      lead="Keys work while the board has focus. A game’s own key wins over a shared one."
      exit={{ label: 'Settings', to: '/settings' }}
      nav={
        <Button look="quiet" icon="restart" onClick={resetAll}>
          Reset all keys
        </Button>
      }
    >
      {[sharedKeymap, ...games].map((keymap) => (
        <KeyTable key={keymap.id} keymap={keymap} games={games} />
      ))}
    </PageFrame>
  );
}
