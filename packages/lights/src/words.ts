import { select, t } from '@lingui/core/macro';
import { listOf, wording } from '@parlour/play/words';
import type { Place, Problem } from './problems.ts';

const EXAMPLES = { wled: '192.168.1.40', 'home-assistant': '192.168.1.9:8123' };

const at = ({ kind, host }: Place): string =>
  kind === 'wled' ? t`WLED at ${host}` : t`Home Assistant at ${host}`;
const badAddress =
  (cause: string) =>
  ({ kind }: Pick<Place, 'kind'>): string =>
    t`${cause} Enter one like ${EXAMPLES[kind]}.`;
const noAnswer = ({ hub }: { hub: Place }): string =>
  t`No answer from ${at(hub)}. Check the address, and that it is switched on and on this network.`;

/** What went wrong, and what to do about it. */
export const describeProblem = wording<Problem>({
  'wrong-token': t`Home Assistant refused the token. Make a long-lived access token under Security in your Home Assistant profile, and paste all of it.`,
  'no-token': t`Paste a long-lived access token too.`,
  'not-loaded': t`The code for the lights did not load. Go online, then reload this page.`,
  'long-address': badAddress(t`That address is too long.`),
  'empty-address': badAddress(t`The address is empty.`),
  'not-web': badAddress(t`The address must be a web address.`),
  'has-password': badAddress(t`The address cannot hold a name or password.`),
  'not-address': badAddress(t`That is not an address.`),
  'bad-number': badAddress(t`A numeric address has four numbers, with no leading zeros.`),
  'mixed-content': ({ hub }) =>
    t`This page came over https, so the browser may block ${at(hub)}. Allow this site insecure content and local network access, or run Parlour on your own computer, or ${select(hub.kind, { wled: 'reach it through Home Assistant', other: 'enter its https address' })}.`,
  'public-page': ({ hub }) =>
    t`This page came from a public address over plain http, and browsers block such a page from your own network, where ${at(hub)} is. Run Parlour on your own computer, or open it over https.`,
  'no-answer': noAnswer,
  'may-ask': (problem) => t`${noAnswer(problem)} If the browser asks, allow local network access.`,
  dropped: ({ hub }) =>
    t`The connection to ${at(hub)} dropped. Check that it is still on and in range, then connect again.`,
  'too-busy': ({ hub }) => t`${at(hub)} is too busy to take a command. Close other apps that use it.`,
  'not-yet-back': ({ hub }) =>
    t`Not every light of ${at(hub)} is back as it was yet. Parlour keeps trying for an hour.`,
  unconfirmed: ({ hub }) =>
    t`Is ${hub.host} your own Home Assistant, on this network? The line to it is not encrypted: whatever answers there gets your token, and others on the network may read it.`,
  refused: ({ hub, reason }) =>
    t`${at(hub)} refused a command (${reason || t`no reason given`}). Check it in its own app.`,
  realtime: ({ hub, reason }) =>
    t`${at(hub)} is in realtime mode${reason && ` (${reason})`}: it shows a stream from another program, and Fred leaves it alone until that stops.`,
  'failing-lamps'({ hub, lamps }) {
    const named = lamps.map(({ name, reason = t`no answer` }) => `${name} (${reason || t`no reason given`})`);
    return t`${at(hub)} could not set ${listOf(named)}. Any other lights play on.`;
  },
});
