import { plural, select, t } from '@lingui/core/macro';
import type { Fact } from '@parlour/play';
import { isolated, listOf, wording, type Explain } from '@parlour/play/words';
import { asCallError, type Fault, type Limit, type Obstacle } from './refusals.ts';

/** What the client finds for itself. `said` is a sentence that an earlier version stored. */
type Mishap = { code: 'away' | 'no-name' | 'bad-token' | 'unstored' } | { code: 'said'; words: string };

const LIMITS: Record<Limit, string> = {
  player: t`Too many requests from this player.`,
  address: t`Too many requests from this address.`,
  joining: t`Too many new players at this address.`,
  moves: t`Too many moves from this player.`,
  codes: t`Too many wrong codes.`,
  'address-codes': t`Too many wrong codes from this address.`,
};

export const OBSTACLES: Record<Obstacle, string> = {
  locked: t`another program holds the database`,
  full: t`the disk is full`,
  failing: t`the disk is full or failing`,
  'read-only': t`the database is open for reading only`,
  away: t`its database is not answering`,
  missing: t`it has no database on this computer`,
};

/** A fact that it does not know comes back as its code. */
export const explainRefusal = wording<Fault | Mishap>({
  away: t`The server did not answer. Try again in a moment.`,
  'no-name': t`The hall needs a name for you.`,
  'bad-token': t`A token is 48 characters: digits, and letters from a to f.`,
  unstored: t`This browser’s storage is full or blocked.`,
  said: ({ words }) => words,
  'not-json': t`The body is not JSON.`,
  'not-object': t`The body must be a JSON object.`,
  missing: ({ field }) => t`The body has no "${field}".`,
  'not-one-of': ({ field, known }) => t`The ${field} must be ${listOf(known, 'or')}.`,
  'not-number': ({ field }) => t`"${field}" must be a number.`,
  'not-flag': ({ field }) => t`"${field}" must be true or false.`,
  'not-day': t`The day must be a date, written like 2026-12-25.`,
  'not-cursor': t`The cursor must be the "next" of an earlier page.`,
  'not-text': ({ field }) => t`The ${field} must be text.`,
  'blank-text': ({ field }) =>
    t`The ${select(field, { name: 'name', title: 'title', other: `${field}` })} is empty.`,
  'not-one-line': ({ field }) =>
    t`The ${select(field, { name: 'name', title: 'title', other: `${field}` })} must be one line, without control characters.`,
  'long-text': ({ field, most }) =>
    t`The ${select(field, { name: 'name', title: 'title', other: `${field}` })} is over ${most} characters.`,
  'board-form': t`The board must be text, as in a link’s "board=".`,
  'table-form': t`The board must be text, such as "RE-ER-RE".`,
  'allowance-form': t`The allowance, "swaps", must be a number.`,
  'not-rating': t`The rating must be a whole number from 1 to 5.`,
  'not-score': t`The score must be a number from 0 to 10,000,000.`,
  'not-seconds': t`"wonAfter" must be a number of seconds, 0 or more.`,
  'not-count': t`"done" and "total" must be whole numbers from 0 to 10,000.`,
  'over-total': t`"done" cannot be more than "total".`,
  'not-players': t`The players must be a list of members’ ids, each as text and given once.`,
  seats: ({ most }) => t`A duel takes 2 players, and a team 2 to ${most}.`,
  'not-step': t`The step must be the game’s own, a whole number from 0.`,
  'not-move': ({ known }) => t`The move must be a pad’s number, ${listOf(known, 'or')}.`,
  'no-token': t`This needs "Authorization: Bearer <token>".`,
  'unknown-token': t`This hall does not know that token.`,
  'own-design': t`You cannot judge your own design.`,
  'not-designer': t`Only its designer can close a design.`,
  'not-member': t`Only its members can see or use this room.`,
  'not-host': t`Only the room’s host can do that.`,
  'not-owner': t`A second host cannot do that.`,
  removed: t`The host has removed you from this room.`,
  waiting: t`The host has yet to let you in.`,
  'not-playing': t`You are not playing in this game.`,
  'no-route': t`The hall has no such route.`,
  'no-design': t`That design is not in the hall: it has been closed, or was never opened.`,
  'no-room': () => t`No room has that code. The host may have changed it or closed the room.`,
  'no-member': t`That player is not in this room.`,
  'no-race': t`This room has no such race. The host may have ended it.`,
  'no-activity': t`This room has no such pack, match or race. The host may have deleted it.`,
  'no-puzzle': ({ last }) => t`The puzzle must be a whole number from 0 to ${last}.`,
  'no-game': t`This room has no such game. The host may have ended it.`,
  taken: ({ title, designer }) =>
    t`That table is already open, as “${isolated(title)}” by ${isolated(designer)}.`,
  'room-full': ({ most }) => t`This room is full: it holds ${most} members.`,
  'too-many-rooms': ({ most }) => t`You are in ${most} rooms, which is the most. Leave or close one first.`,
  'guest-in-too-many': ({ most }) => t`That player is in ${most} rooms, which is the most.`,
  'host-stays': t`The host cannot leave a room, only hand it over or close it.`,
  'not-started': t`The race has not started yet.`,
  stale: t`The game has moved on, so that move was not made.`,
  'not-away': t`That player is still here. Only the host can skip them.`,

  'no-link': t`That code is wrong, used or over ten minutes old. Choose “Link a device” again on the other device.`,
  'no-device': t`That device is not linked to this player.`,
  'last-device': t`A player’s only device cannot be unlinked.`,
  'too-many-devices': ({ most }) => t`This player has ${most} devices, which is the most. Unlink one first.`,
  'records-form': ({ most }) =>
    t`"records" must list at most ${most} records, each a "key" and its "versions", and each version a "seen" and a "text".`,
  'lost-cursor': t`This server does not have all that it had at that cursor. Send everything again, from an empty cursor.`,
  'large-sync': ({ megabytes }) => t`The server takes at most ${megabytes} MB of records at once.`,
  'large-record': ({ key }) => t`The record "${key}" is too large for the server.`,
  'player-full': ({ gigabytes }) =>
    t`The server keeps at most ${gigabytes} GB for a player, and has no room for more of yours.`,

  'large-pack': t`The pack is over 1 MB.`,
  'large-body': t`The body is over 64 kB.`,
  'day-out-of-range': ({ day, first, last }) =>
    t`Rooms take the dailies from ${first} to ${last}, not ${day}.`,
  'low-score': ({ score, least }) => t`The score is ${score}, but the solution takes ${least}.`,
  'too-many': ({ limit, seconds }) =>
    `${LIMITS[limit]} ${plural(seconds, { one: 'Try again in # second.', other: 'Try again in # seconds.' })}`,
  'too-many-streams': t`The server has too many open connections. Try again later.`,
  failed: t`The hall could not do that. Try again later.`,
  unwritable: ({ obstacle }) => t`The hall could not do that: ${OBSTACLES[obstacle]}. Try again later.`,
}) as (fact: Fact) => string;

/** Why a call failed: from its code where the page has words for that, and else in the server's words. */
export function explainFailure(error: unknown, explainGame?: Explain): string {
  const { fact, message } = asCallError(error);
  const words = (fact.game ? explainGame : explainRefusal)?.(fact) ?? fact.code;
  return words === fact.code ? message || words : words;
}
