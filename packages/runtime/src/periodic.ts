import { causeOf, type Logger } from './log.ts';

export interface Periodic {
  start(): void;
  runNow(): Promise<void>;
  stop(): Promise<void>;
}

/** Runs at start, then after each pause. A failure is logged and the next run tries again. */
export function periodic(name: string, pauseMs: number, log: Logger, work: () => Promise<void>): Periodic {
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void> | undefined;
  let isStopped = false;

  function start(): void {
    running = work()
      .catch((error: unknown) => log.warn({ cause: causeOf(error) }, `${name} failed`))
      .then(() => {
        if (!isStopped) timer = setTimeout(start, pauseMs);
      });
  }

  return {
    start,
    runNow: work,
    async stop() {
      isStopped = true;
      clearTimeout(timer);
      await running;
    },
  };
}
