/** Calls `send` when the request's group leaves. Call the result once the request has ended, however it did. */
export type JoinGroup = (operator: string, send: () => void) => () => void;

interface Group {
  sends: (() => void)[];
  unanswered: number;
}

interface Queue {
  next: Group;
  awaited?: Group;
  timer?: NodeJS.Timeout;
}

const newGroup = (): Group => ({ sends: [], unanswered: 0 });

/**
 * Each step of a round has a fixed price for its batch, so requests that trickle in one by one keep every service
 * busy, and queue at every step. As in Nagle's algorithm, a request therefore waits while the last group is
 * unanswered, for at most `maxWaitMs` from when that left. A lone player never waits, and each operator has groups of
 * its own, so that one's slow wallet holds up no other.
 */
export function groupRequests(maxWaitMs: number): JoinGroup {
  const queues = new Map<string, Queue>();

  function sendNext(queue: Queue): void {
    clearTimeout(queue.timer);
    queue.awaited = undefined;
    const leaving = queue.next;
    if (leaving.sends.length === 0) return;
    queue.next = newGroup();
    if (maxWaitMs > 0) {
      queue.awaited = leaving;
      queue.timer = setTimeout(sendNext, maxWaitMs, queue);
    }
    for (const send of leaving.sends) send();
  }

  return (operator, send) => {
    const queue = queues.get(operator) ?? { next: newGroup() };
    queues.set(operator, queue);
    const group = queue.next;
    group.sends.push(send);
    group.unanswered++;
    if (!queue.awaited) sendNext(queue);
    return () => {
      if (--group.unanswered === 0 && group === queue.awaited) sendNext(queue);
    };
  };
}
