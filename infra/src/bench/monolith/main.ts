import { randomBytes } from 'node:crypto';
import { refuse } from '@banca/contracts/codes';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { required } from '@banca/runtime/config';
import { connectPostgres } from '@banca/runtime/db/postgres';
import { bearerToken } from '@banca/runtime/http/keys';
import { Refused } from '@banca/runtime/http/refused';
import { createRouter } from '@banca/runtime/http/router';
import { createServer, listen } from '@banca/runtime/http/server';
import { createLogger, logDestination } from '@banca/runtime/log';
import { Vault } from '@banca/seed/vault';
import pLimit from 'p-limit';
import { playAction, playBet } from './rounds.ts';

const [port = 0, poolSize = 1] = process.argv.slice(2).map(Number);
const log = createLogger('monolith', 'info', logDestination());
const db = connectPostgres(required(process.env, 'DATABASE_URL'), 'monolith', poolSize);
const maker = { vault: new Vault(required(process.env, 'BANCA_SEED_KEY')), randomBytes };
// Requests queue here for a connection, since the pool itself takes a long wait for an outage.
const inTurn = pLimit(poolSize);
const server = createServer(log);

// The token is the player's id, so the baseline pays nothing for sessions or rate limits.
const route = createRouter<{ player: string }>(server, {
  player: (request) => {
    const playerId = bearerToken(request.headers.authorization);
    if (!playerId) throw new Refused(refuse('UNAUTHORIZED', 'Authorization: must name the player'));
    return playerId;
  },
});
route(PUBLIC_ROUTES.bet, ({ who, requestId, body }) => inTurn(playBet, db, maker, who, requestId, body));
route(PUBLIC_ROUTES.act, ({ who, requestId, params, body }) =>
  inTurn(playAction, db, who, requestId, params.roundId, body),
);
log.info({ url: await listen(server, '127.0.0.1', port) }, 'started');
