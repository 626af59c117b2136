// Runs the engine, away from the page's thread.

import type { Crash, FromWorker, Request, Result, ToWorker } from "./protocol.ts";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(bytes: number): void;
  address(): number;
  length(): number;
  run(): void;
}

let engine: Exports;

const buffer = (): Uint8Array => new Uint8Array(engine.memory.buffer, engine.address(), engine.length());
const reply = (): string => new TextDecoder().decode(buffer());

/** Half a surrogate pair has no UTF-8. */
const wellFormed = (_: string, value: unknown): unknown =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;

function answer(request: Request): FromWorker {
  try {
    const bytes = new TextEncoder().encode(JSON.stringify(request, wellFormed));
    engine.reserve(bytes.length);
    buffer().set(bytes);
    engine.run();
    return { results: JSON.parse(reply()) as Result[] };
  } catch (error) {
    return { crash: explained(error) };
  }
}

function explained(error: unknown): Crash {
  // Firefox has its own kind of error for this.
  if (error instanceof RangeError || (error instanceof Error && error.name === "InternalError")) {
    return {
      message: "this nests or recurses too deep for the browser's stack",
      hint: "look for a helper or an `expand` that never ends; the `capy` command has room for more",
    };
  }
  // A panic leaves its message. A failed allocation traps without one.
  const panic = reply();
  return panic === ""
    ? { message: "the engine ran out of memory", hint: "it has 1 GiB here; the `capy` command has more" }
    : { message: `internal error: ${panic}`, hint: "this is a bug in Capy; a link from Share reproduces it" };
}

function send(message: FromWorker): void {
  postMessage(message);
}

onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  if ("request" in data) {
    send(answer(data.request));
    return;
  }
  WebAssembly.instantiate(data.module).then(
    (instance) => {
      engine = instance.exports as unknown as Exports;
      send({ isReady: true });
    },
    (error: unknown) => {
      send({ crash: { message: `the engine did not start: ${String(error)}`, hint: "reload the page" } });
    },
  );
};
