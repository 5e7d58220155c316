import type { FastifyInstance } from 'fastify';

/** Bounds the wait of a request while new connections keep coming. */
const MAX_TURNS = 128;

/**
 * Node accepts one connection in each turn of its event loop. A busy server has long turns, so a crowd that
 * reconnects after a restart would queue for many seconds. While connections arrive, handlers wait, and turns are short.
 */
export function acceptConnectionsFirst(server: FastifyInstance): void {
  let waiting: (() => void)[] | undefined;
  let hasAccepted = false;

  function afterTurn(turnsLeft: number): void {
    if (hasAccepted && turnsLeft > 0) {
      hasAccepted = false;
      setImmediate(afterTurn, turnsLeft - 1);
      return;
    }
    const handlers = waiting ?? [];
    waiting = undefined;
    for (const handle of handlers) handle();
  }

  server.server.on('connection', () => {
    hasAccepted = true;
    if (waiting) return;
    waiting = [];
    setImmediate(afterTurn, MAX_TURNS);
  });
  server.addHook('preHandler', (_request, _reply, done) => {
    if (waiting) waiting.push(done);
    else done();
  });
}
