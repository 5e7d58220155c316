import { OutageError } from '@banca/runtime/outage';

/** How long the rest get once one service has answered, and how long if they were already late the last time. */
const GRACE_MS = 1000;
const SHORT_GRACE_MS = 200;

export interface Gathered<Name, T> {
  answers: T[];
  unavailable: Name[];
}

/** Asks every service, and names those that did not answer. Any failure but an outage is thrown. */
export async function gather<Name extends string, T>(
  services: readonly Name[],
  ask: (service: Name) => Promise<T>,
): Promise<Gathered<Name, T>> {
  const outcomes = await Promise.allSettled(services.map((service) => ask(service)));
  for (const outcome of outcomes)
    if (outcome.status === 'rejected' && !(outcome.reason instanceof OutageError)) throw outcome.reason;
  return {
    answers: outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : [])),
    unavailable: services.filter((_, index) => outcomes[index]?.status === 'rejected'),
  };
}

const lateLastTime = new Set<string>();

/**
 * For reads that a person waits on. The time limit runs from the first answer, so it leaves out a silent service
 * but not one that is only as busy as the others. With no answer at all, it is an outage.
 */
export async function gatherPromptly<Name extends string, T>(
  services: readonly Name[],
  ask: (service: Name) => Promise<T>,
): Promise<Gathered<Name, T>> {
  const waiting = new Map<Name, (error: Error) => void>();
  let timers: NodeJS.Timeout[] | undefined;

  function giveUp(service: Name): void {
    if (!waiting.has(service)) return;
    lateLastTime.add(service);
    waiting.get(service)?.(new OutageError(`${service} is late`));
  }

  async function answerOf(service: Name): Promise<T> {
    const answer = await ask(service).finally(() => waiting.delete(service));
    lateLastTime.delete(service);
    timers ??= [...waiting.keys()].map((other) =>
      setTimeout(() => giveUp(other), lateLastTime.has(other) ? SHORT_GRACE_MS : GRACE_MS),
    );
    return answer;
  }

  const gathered = await gather(
    services,
    (service) =>
      new Promise<T>((resolve, reject) => {
        waiting.set(service, reject);
        answerOf(service).then(resolve, reject);
      }),
  ).finally(() => timers?.forEach(clearTimeout));
  if (gathered.answers.length === 0 && services.length > 0)
    throw new OutageError(`${services.join(', ')} did not answer`);
  return gathered;
}
