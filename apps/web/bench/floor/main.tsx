// The least that a React and koota page can do to show a linked board.
import { createWorld, trait, type Entity } from 'koota';
import { useQuery, useTrait, WorldProvider } from 'koota/react';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

const Region = trait(() => ({ hue: 0 }));

const rows = (new URLSearchParams(location.search).get('board') ?? '').split('-');
const world = createWorld();
for (const letter of rows.join('')) world.spawn(Region({ hue: letter.charCodeAt(0) * 20 }));

function Square({ square }: { square: Entity }): ReactElement {
  const background = `hsl(${useTrait(square, Region)?.hue} 60% 70%)`;
  return <div className="cell" style={{ background, aspectRatio: 1 }} />;
}

function Board(): ReactElement {
  return (
    <div style={{ display: 'grid', gridTemplateColumns: `repeat(${rows.length}, 2rem)` }}>
      {useQuery(Region).map((square) => (
        <Square key={square} square={square} />
      ))}
    </div>
  );
}

createRoot(document.getElementById('root') as HTMLElement).render(
  <WorldProvider world={world}>
    <Board />
  </WorldProvider>,
);
