// A draft in the fragment of an address, which no server ever sees.

import { type Draft, parse, serialise } from "./draft.ts";

const PREFIX = "#state=";
/** A short link can unpack to any size. */
const MOST_BYTES = 4 << 20;

export const holdsDraft = (fragment: string): boolean => fragment.startsWith(PREFIX);

export async function fragmentOf(draft: Draft): Promise<string> {
  const packed = new Blob([serialise(draft)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws if the link is damaged or too large. */
export async function draftIn(fragment: string): Promise<Draft> {
  const base64 = fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
  const packed = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next): void {
      size += chunk.length;
      if (size > MOST_BYTES) throw new Error("the link holds too much");
      next.enqueue(chunk);
    },
  });
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded);
  return parse(await new Response(unpacked).text());
}
