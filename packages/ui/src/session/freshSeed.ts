/** Where chance enters: a view draws a seed here and hands it to the rules. */
export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}
