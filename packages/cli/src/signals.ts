import { causeOf } from '@banca/runtime/log';

const GRACE_MS = 30_000;

/** Stops gracefully on SIGINT, SIGTERM or a closed terminal's SIGHUP. Repeats are ignored, since npm and a terminal both send one. */
export function stopOnSignal(stop: () => Promise<void>): void {
  let isStopping = false;
  const onSignal = (): void => {
    if (isStopping) return;
    isStopping = true;
    setTimeout(() => process.exit(1), GRACE_MS);
    stop().then(
      () => process.exit(0),
      (error: unknown) => {
        console.error(`banca: ${causeOf(error)}`);
        process.exit(1);
      },
    );
  };
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal).on('SIGHUP', onSignal);
}
