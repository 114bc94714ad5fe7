// Keeps keys out of all that is shown or stored. Providers quote a key, and people paste one into the wrong box.

/** Local servers take stand-ins such as "ollama" or "1", which are no secret and are also ordinary words. */
const SHORTEST_SECRET = 8;
/** The hosted providers' keys can be told by their form, whichever provider is connected, if any. */
const HOSTED_KEY = /\b(sk-(?=[\w-]*[a-zA-Z\d]{20})[\w-]{32,}|AIza[\w-]{35})/g;
const MASK = "[key]";

export function withoutKey(text: string, { key = "" }: { key?: string } = {}): string {
  const secret = key.trim();
  const escaped = JSON.stringify(secret).slice(1, -1);
  const spellings = [secret, escaped, escaped.replaceAll("/", "\\/"), encodeURIComponent(secret.toWellFormed())];
  return (secret.length < SHORTEST_SECRET ? [] : spellings)
    .reduce((masked, spelling) => masked.replaceAll(spelling, MASK), text)
    .replace(HOSTED_KEY, MASK);
}

/** The same for every name and string in a JSON value. */
export function jsonWithoutKey(value: unknown, endpoint: { key?: string }): unknown {
  if (typeof value === "string") return withoutKey(value, endpoint);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => jsonWithoutKey(item, endpoint));
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) => [withoutKey(name, endpoint), jsonWithoutKey(member, endpoint)]),
  );
}
