import { useEffect, useState } from 'react';
import { followRoom, type Following } from './follow.ts';

const AT_FIRST: Following = { connection: 'connecting', skew: 0 };

/** A room as it stands, for as long as the view is mounted. Its code may change: `room.code` is the present one. */
export function useRoom(code: string): Following {
  const [following, setFollowing] = useState(AT_FIRST);
  useEffect(() => followRoom(code, setFollowing), [code]);
  return following;
}
