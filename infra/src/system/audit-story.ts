import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { audit, type Checkpointing } from '@banca/audit/audit';
import type { Checkpoint } from '@banca/audit/checkpoint';
import type { AuditReport } from '@banca/audit/report';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { ROUTES as CYBER_SAMPA_ROUTES } from '@banca/cyber-sampa/rules/routes';
import type { FlipInfo } from '@banca/flip/rules/schemas';
import { type Sandbox, startSandbox } from '@banca/local/sandbox';
import { required } from '@banca/runtime/config';
import { CROWD_SETTINGS } from '../crowd/crowd.ts';
import { Operator, type Player } from './client.ts';
import { auditPglite, SHIPPED } from './shipped-audit.ts';
import { TITLES } from './titles.ts';

export type Part = 'old' | 'revealed' | 'won' | 'spun' | 'held' | 'bought' | 'open';

/** A sandbox in which one player has played every kind of round, for tests to damage. */
export interface Story {
  dataDir: string;
  sandbox: Sandbox;
  ana: Player;
  seedKey: string;
  /** Taken after the `old` round, and before all the others. */
  earlier: Checkpoint;
  /** Rounds by their part. All but the first two are under ana's seed in use. */
  ids: Record<Part, string>;
  /** Audits the database as `sql` leaves it, then takes the damage back. In `sql`, `:won:` is that round's id. */
  auditAfter: (sql: string, checkpointing?: Checkpointing) => Promise<AuditReport>;
  stop: () => Promise<void>;
}

export async function playStory(): Promise<Story> {
  const dataDir = mkdtempSync(join(tmpdir(), 'banca-audit-'));
  // Audits keep the timers from running, after which client and server would race to close an idle connection.
  const env = { ...CROWD_SETTINGS, BANCA_KEEP_ALIVE_SECONDS: '3600' };
  const sandbox = await startSandbox({ titles: TITLES, dataDir, host: '127.0.0.1', port: 0, env });
  const seedKey = required(sandbox.env, 'BANCA_SEED_KEY');
  const ids = { old: '', revealed: '', won: '', spun: '', held: '', bought: '', open: '' };
  const operator = new Operator(sandbox);
  const ana = await operator.player(999_700, 'ana');
  const [box] = ((await ana.send('GET', '/v1/games/flip')).body as FlipInfo).cases;
  if (!box) throw new Error('no case is on sale');
  const flip = { game: 'flip', caseId: box.id, stakeCents: box.priceCents };
  ids.old = (await ana.play(flip)).roundId;
  const { checkpoint: earlier } = await auditPglite(sandbox.pglite, seedKey, { earlier: undefined });
  if (!earlier) throw new Error('the first audit did not pass');
  await operator.deposit('ana', 300);
  await operator.call(PUBLIC_ROUTES.withdraw, { params: { playerId: 'ana' }, body: { amountCents: 700 } });
  ids.revealed = (await ana.play(flip)).roundId;
  await ana.send('PUT', '/v1/limits', { monthLossCents: 1_000_000 });
  await ana.rotate();
  while (!ids.won) {
    const round = await ana.play(flip);
    if (round.winCents > 0) ids.won = round.roundId;
  }
  const spin = { game: 'cyber-sampa', stakeCents: 1000 };
  ids.spun = (await ana.play(spin)).roundId;
  const { quotes } = await ana.call(CYBER_SAMPA_ROUTES.quotes.gateway, {
    params: spin,
    query: { stakeCents: 1000 },
  });
  ids.held = (await ana.play({ ...spin, ...quotes[0], basisRoundId: ids.spun })).roundId;
  const ticket = { game: 'besouro-turbo', stakeCents: 100 };
  for (let sold = 0; sold < 40 || !ids.bought; sold++) {
    const round = await ana.play(ticket);
    if (round.wageredCents > 100) ids.bought = round.roundId;
  }
  while (!ids.open) {
    const round = await ana.bet(ticket);
    if (round.status === 'awaiting_action') ids.open = round.roundId;
  }
  await sandbox.services.get('besouro-turbo')?.tick();

  return {
    dataDir,
    sandbox,
    ana,
    seedKey,
    earlier,
    ids,
    auditAfter: (sql, checkpointing) =>
      sandbox.pglite.transaction(async (tx) => {
        await tx.exec(
          'set transaction isolation level repeatable read; set local session_replication_role = replica',
        );
        await tx.exec(sql.replace(/:(\w+):/g, (_match, name: Part) => `'${ids[name]}'`));
        const report = await audit(tx, seedKey, SHIPPED, checkpointing);
        await tx.rollback();
        return report;
      }),
    async stop() {
      await sandbox.stop();
      rmSync(dataDir, { recursive: true });
    },
  };
}
