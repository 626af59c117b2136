// Runs the engine, away from the page's thread.

import load, { answer as engine } from "../../bindings/capy_playground.js";
import type { Crash, FromWorker, Request, Result, ToWorker } from "./protocol.ts";

/** Half a surrogate pair has no UTF-8. */
const wellFormed = (_: string, value: unknown): unknown =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;

function answer(request: Request): FromWorker {
  try {
    return { results: JSON.parse(engine(JSON.stringify(request, wellFormed))) as Result[] };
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
  // A panic throws its message. A failed allocation traps without one.
  return error instanceof WebAssembly.RuntimeError
    ? { message: "the engine ran out of memory", hint: "it has 1 GiB here; the `capy` command has more" }
    : { message: `internal error: ${String(error)}`, hint: "this is a bug in Capy; a link from Share reproduces it" };
}

function send(message: FromWorker): void {
  postMessage(message);
}

onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  if ("request" in data) {
    send(answer(data.request));
    return;
  }
  load({ module_or_path: data.module }).then(
    () => {
      send({ isReady: true });
    },
    (error: unknown) => {
      send({ crash: { message: `the engine did not start: ${String(error)}`, hint: "reload the page" } });
    },
  );
};
