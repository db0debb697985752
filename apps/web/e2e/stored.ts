/** Every player's records, by key, as the texts of their versions. */
export const storedRecords = (page) =>
  page.evaluate(async () => {
    // oxlint-disable-next-line unicorn/consistent-function-scoping -- it must be inside what is sent to the page
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const records = {};
    for (const { name } of await indexedDB.databases()) {
      const db = await done(indexedDB.open(name));
      const bins = await done(db.transaction('records').objectStore('records').getAll());
      for (const { key, versions } of bins.flatMap(({ rows }) => rows))
        records[key] = versions.map(({ text }) => text);
      db.close();
    }
    return records;
  });

/** All that the site has stored, as one text. */
export const storedText = async (page) =>
  JSON.stringify(await storedRecords(page)) + (await page.evaluate(() => JSON.stringify(localStorage)));

/** Makes this the browser of someone who has never played. */
export async function forgetEverything(page) {
  const { origin } = new URL(page.url());
  await page.goto('about:blank');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb,local_storage' });
}
