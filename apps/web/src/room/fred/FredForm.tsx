import type { Level } from '@parlour/fred/rules';
import { InputError } from '@parlour/play';
import { Button, Choice, Toggle, wakeAudio } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { call, roomRoute } from '../api.ts';
import type { Room } from '../types.ts';
import { useRoomTask } from '../useRoomTask.ts';

const MODES = {
  team: { label: 'Team', most: 4, needs: 'A team needs two to four players.' },
  duel: { label: 'Duel', most: 2, needs: 'A duel needs two players.' },
};
const LEVELS: { value: Level; label: string }[] = [
  { value: 'easy', label: 'Easy' },
  { value: 'medium', label: 'Medium' },
  { value: 'hard', label: 'Hard' },
];

/** The host's choices. Until they tick anyone, the first who are here play, and the host only if needed. */
export function FredForm({ room }: { room: Room }): ReactElement {
  const [mode, setMode] = useState<keyof typeof MODES>('team');
  const [level, setLevel] = useState<Level>('easy');
  const [hasThreeLives, setThreeLives] = useState(true);
  const [ticked, setTicked] = useState<string[]>();
  const { submit, alert } = useRoomTask();
  const { most, needs } = MODES[mode];
  const guests = room.members.filter(({ id, online }) => online && id !== room.hostId).map(({ id }) => id);
  const suggested = guests.length < 2 ? [room.hostId, ...guests] : guests.slice(0, most);
  const players = (ticked ?? suggested).filter((player) => room.members.some(({ id }) => id === player));

  async function start(): Promise<void> {
    wakeAudio();
    if (players.length < 2 || players.length > most) throw new InputError(needs);
    const lives = mode === 'team' && hasThreeLives ? 3 : 1;
    await call('POST', roomRoute(room.code, 'fred'), { mode, level, lives, players });
  }

  return (
    <form className="grid gap-3" onSubmit={submit(start)}>
      <Choice
        label="Mode"
        value={mode}
        options={(['team', 'duel'] as const).map((value) => ({ value, label: MODES[value].label }))}
        onChange={setMode}
      />
      <Choice label="Level" value={level} options={LEVELS} onChange={setLevel} />
      {mode === 'team' && (
        <Toggle checked={hasThreeLives} onChange={setThreeLives}>
          Three lives
        </Toggle>
      )}
      <fieldset className="grid min-w-0 gap-1">
        <legend className="caption mb-1">Who plays</legend>
        {room.members.map(({ id, name, online }) => (
          <Toggle
            key={id}
            checked={players.includes(id)}
            onChange={(plays) =>
              setTicked(plays ? [...players, id] : players.filter((other) => other !== id))
            }
          >
            <bdi className="truncate">{name}</bdi> {!online && <span className="text-muted">away</span>}
          </Toggle>
        ))}
      </fieldset>
      {(room.race ?? room.fred) && (
        <p className="text-sm text-muted">This replaces the room’s {room.race ? 'race' : 'last game'}.</p>
      )}
      {alert}
      <Button type="submit" look="primary">
        Start the game
      </Button>
    </form>
  );
}
