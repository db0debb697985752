import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { serveBuild } from '../scripts/serve.ts';
import { expect, gameArea, press } from './fixtures.ts';
import { button, joinRoom, makeRoom, test } from './players.ts';

const members = (page) => page.getByRole('region', { name: 'Members' }).getByRole('listitem');

/** Runs `work` with the address of a loopback server. */
async function serving(handler, work) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await work(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close().closeAllConnections();
  }
}

test('seven tabs on a room all follow it, and leave the site working', async ({ newPlayer }) => {
  const [host, ann] = [await newPlayer(), await newPlayer()];
  const code = await makeRoom(host, 'Bo');
  const tabs = [host];
  while (tabs.length < 7) {
    tabs.push(await host.context().newPage());
    await tabs.at(-1).goto(host.url());
    await expect(members(tabs.at(-1))).toHaveCount(1);
  }
  await joinRoom(ann, code, 'Ann');
  for (const tab of tabs) await expect(members(tab)).toHaveText([/Bo.*online/, /Ann online/]);

  // The first tab takes a stream again as the others go.
  const streaming = host.waitForRequest('**/events');
  for (const tab of tabs.slice(3)) await tab.goto('about:blank');
  await streaming;
  await expect(members(ann)).toHaveText([/Bo.*online/, /Ann.*online/]);
});

test('a room works through a proxy that holds back every stream', async ({ newPlayer, server }) => {
  const gathering = (incoming, outgoing) => {
    const { method, headers } = incoming;
    const onward = request(server.url + incoming.url, { method, headers }, (reply) =>
      reply.toArray().then(
        (parts) => outgoing.writeHead(reply.statusCode, reply.headers).end(Buffer.concat(parts)),
        () => {},
      ),
    );
    incoming.pipe(onward).on('error', () => outgoing.destroy());
    outgoing.on('close', () => onward.destroy());
  };
  await serving(gathering, async (baseURL) => {
    const [host, ann] = [await newPlayer(), await newPlayer({ baseURL })];
    await joinRoom(ann, await makeRoom(host, 'Bo'), 'Ann');
    await expect(members(host)).toHaveText([/Bo/, 'Ann online']);
    await button(host, 'Change Ann').click();
    await button(host, 'Remove').click();
    await button(host.getByRole('dialog', { name: 'Remove?' }), 'Remove').click();
    await expect(ann.getByRole('alert')).toContainText('removed you');
  });
});

test.describe(() => {
  test.use({ expectedErrors: /frame-ancestors|Blocked autofocusing/ });
  test('only a site that was named can frame a game', async ({ page, server }) => {
    const framing = ({ url }, outgoing) =>
      outgoing
        .setHeader('Content-Type', 'text/html')
        .end(`<iframe width="1000" height="650" src="${decodeURIComponent(url.slice(1))}/queener"></iframe>`);
    await serving(framing, async (school) => {
      const refusal = page.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
      await page.goto(`${school}/${encodeURIComponent(server.url)}`);
      await refusal;

      const open = await serveBuild(undefined, ['--allow-embed', school]);
      try {
        await page.goto(`${school}/${encodeURIComponent(open.url)}`);
        const frame = page.frameLocator('iframe');
        await gameArea(frame).focus();
        await press(page, 'q');
        await expect(frame.getByRole('gridcell', { name: /queen/i })).toHaveCount(1);
      } finally {
        await page.close();
        await open.stop();
      }
    });
  });
});
