import { t } from '@lingui/core/macro';
import type { Level } from '@parlour/fred/rules';
import { InputError } from '@parlour/play';
import { capitalised, nameOption } from '@parlour/play/words';
import { roomApi } from '@parlour/protocol/client';
import type { Room } from '@parlour/protocol/schemas/rooms';
import { Button, Choice, Toggle, wakeAudio } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { useRoomTask } from '../requests.ts';

const MODES = {
  team: { label: t`Team`, most: 4 },
  duel: { label: t`Duel`, most: 2 },
};
const LEVELS = (['easy', 'medium', 'hard'] as const).map((value) => ({
  value,
  label: capitalised(nameOption(value)),
}));

/** The host's choices. Until they tick anyone, the first who are here play, and the host only if needed. */
export function FredForm({ room }: { room: Room }): ReactElement {
  const [mode, setMode] = useState<keyof typeof MODES>('team');
  const [level, setLevel] = useState<Level>('easy');
  const [hasThreeLives, setThreeLives] = useState(true);
  const [ticked, setTicked] = useState<string[]>();
  const { submit, alert } = useRoomTask();
  const { most } = MODES[mode];
  const guests = room.members.filter(({ id, online }) => online && id !== room.you).map(({ id }) => id);
  const suggested = guests.length < 2 ? [room.you, ...guests] : guests.slice(0, most);
  const players = (ticked ?? suggested).filter((player) => room.members.some(({ id }) => id === player));

  async function start(): Promise<void> {
    wakeAudio();
    if (players.length < 2 || players.length > most) throw new InputError({ code: `${mode}-size` });
    const lives = mode === 'team' && hasThreeLives ? 3 : 1;
    await roomApi.startFred(room.code, { mode, level, lives, players });
  }

  return (
    <form className="grid gap-3" onSubmit={submit(start)}>
      <Choice
        label={t`Mode`}
        value={mode}
        options={(['team', 'duel'] as const).map((value) => ({ value, label: MODES[value].label }))}
        onChange={setMode}
      />
      <Choice
        label={t({ message: 'Level', context: 'difficulty' })}
        value={level}
        options={LEVELS}
        onChange={setLevel}
      />
      {mode === 'team' && (
        <Toggle checked={hasThreeLives} onChange={setThreeLives}>
          {t`Three lives`}
        </Toggle>
      )}
      <fieldset className="grid min-w-0 gap-1">
        <legend className="caption mb-1">{t`Who plays`}</legend>
        {room.members.map(({ id, name, online }) => (
          <Toggle
            key={id}
            checked={players.includes(id)}
            onChange={(plays) =>
              setTicked(plays ? [...players, id] : players.filter((other) => other !== id))
            }
          >
            <bdi className="truncate">{name}</bdi> {!online && <span className="text-muted">{t`away`}</span>}
          </Toggle>
        ))}
      </fieldset>
      {(room.race ?? room.fred) && (
        <p className="text-sm text-muted">
          {room.race ? t`This replaces the room’s race.` : t`This replaces the room’s last game.`}
        </p>
      )}
      {alert}
      <Button type="submit" look="primary">
        {t`Start the game`}
      </Button>
    </form>
  );
}
