import { SHARE_CACHE } from '@parlour/play';

/** Answers the manifest's share target, so that what was shared never reaches the host. */
export async function receiveShare(request: Request, scope: string): Promise<Response> {
  try {
    const form = await request.formData();
    await (await caches.open(SHARE_CACHE)).put(scope, new Response(form));
  } catch {
    // The page says that nothing arrived, and must not find an earlier share instead.
    await caches.delete(SHARE_CACHE);
  }
  return Response.redirect(`${scope}queener?shared`, 303);
}
