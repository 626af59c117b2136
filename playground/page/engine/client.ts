// Feeds the worker the newest job, and replaces a worker that crashes or takes too long.

import type { Crash, FromWorker, Job, Request, Result, ToWorker } from "./protocol.ts";

export type Files = ReadonlyMap<string, string>;

export interface Task {
  job: Job;
  files: Files;
  /** Not called if a newer task comes first. */
  done(results: Result[]): void;
}

const MOST_SECONDS = 10;
/** How long a newer task waits for the running one, since a new worker must load the libraries again. */
const PATIENCE_MS = 1000;

export class Engine {
  private module?: WebAssembly.Module;
  private worker?: Worker;
  private isReady = false;
  /** The files that the worker has. */
  private sent: Files = new Map();
  private running?: { task: Task; since: number };
  private waiting?: Task;
  private timer?: number;
  private failure?: Crash;

  constructor(module: Promise<WebAssembly.Module>) {
    module.then(
      (compiled) => {
        this.module = compiled;
        this.advance();
      },
      (error: unknown) => {
        this.failure = { message: `the engine did not load: ${String(error)}`, hint: "reload the page" };
        this.advance();
      },
    );
  }

  run(task: Task): void {
    this.waiting = task;
    this.advance();
  }

  private advance(): void {
    if (this.failure) {
      this.abandon(this.failure);
    } else if (this.running) {
      this.watch(this.running.since);
    } else if (this.waiting && this.isReady) {
      this.start(this.waiting);
    } else if (this.waiting && this.module && !this.worker) {
      this.spawn(this.module);
    }
  }

  private spawn(module: WebAssembly.Module): void {
    this.worker = new Worker("worker.js");
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      this.receive(data);
    };
    this.worker.onerror = (): void => {
      this.abandon({ message: "the engine's worker failed", hint: "reload the page" });
    };
    this.post({ module });
  }

  private start(task: Task): void {
    const changed = [...task.files].filter(([name, text]) => this.sent.get(name) !== text);
    const gone = [...this.sent.keys()].filter((name) => !task.files.has(name)).map((name) => [name, null] as const);
    const request: Request = { ...task.job, changes: Object.fromEntries<string | null>([...changed, ...gone]) };
    this.sent = task.files;
    this.waiting = undefined;
    this.running = { task, since: performance.now() };
    this.post({ request });
    this.watch(this.running.since);
  }

  private watch(since: number): void {
    const giveUp = (): void => {
      this.abandon({
        message: `the engine was stopped after ${String(MOST_SECONDS)} seconds`,
        hint: "look for a loop in the library that does far too much",
      });
    };
    clearTimeout(this.timer);
    this.timer = window.setTimeout(
      giveUp,
      since + (this.waiting ? PATIENCE_MS : MOST_SECONDS * 1000) - performance.now(),
    );
  }

  private receive(message: FromWorker): void {
    if ("crash" in message) {
      this.abandon(message.crash);
      return;
    }
    const task = this.running?.task;
    clearTimeout(this.timer);
    this.running = undefined;
    this.isReady = true;
    const isNewest = !this.waiting;
    this.advance();
    if ("results" in message && isNewest) task?.done(message.results);
  }

  /** Ends the worker. A newer task gets a new one; if there is none, the task at hand fails. */
  private abandon({ message, hint }: Crash): void {
    const isOvertaken = this.running !== undefined && this.waiting !== undefined;
    const task = this.waiting ?? this.running?.task;
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = this.running = undefined;
    this.isReady = false;
    this.sent = new Map();
    if (isOvertaken) {
      this.advance();
      return;
    }
    this.waiting = undefined;
    const drawn = `error: ${message}\n  = help: ${hint}`;
    const problems = [{ severity: "error" as const, message, hints: [hint], place: null, drawn }];
    task?.done(task.job.libraries.map(() => ({ listing: null, problems, libraryFiles: [], sourceFiles: [] })));
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
  }
}
