import { setTimeout as sleep } from 'node:timers/promises';
import { ConfigError } from '@banca/runtime/config';
import type { ServiceDefinition } from '@banca/runtime/context';
import { createShell, SHELL_MIGRATIONS } from '@banca/runtime/shell';
import { seedHandler } from './handlers.ts';
import { recoveryRoutes } from './recovery.ts';
import { RESTORED, RestoreGuard } from './restore-guard.ts';
import { seedRoutes } from './routes.ts';
import { openVault } from './vault.ts';

const MARK_PAUSE_MS = 5000;
/** The service starts while Kafka is away, and looks for a restore before its first roll instead. */
const FIRST_CHECK_MS = 3000;

export const definition: ServiceDefinition = {
  migrations: [SHELL_MIGRATIONS, 'services/seed/migrations'],
  async create(context) {
    const source = { vault: await openVault(context.db, context.env), randomBytes: context.randomBytes };
    const guard = new RestoreGuard(context, source.vault.sealer.keyId);
    await Promise.race([guard.advance(), sleep(FIRST_CHECK_MS, undefined, { ref: false })]);
    if (guard.isRestored) throw new ConfigError(RESTORED);

    const shell = createShell(context);
    shell.consume(seedHandler(context, source, guard, shell.metrics));
    seedRoutes(context, source, guard, shell.route);
    if (context.isRecovering) recoveryRoutes(context, source, guard, shell.route);
    if (context.restoreMark) shell.every('check for a restore', MARK_PAUSE_MS, () => guard.advance());
    shell.metrics.gauge('banca_awaiting_recovery', '1 while a restore bars all rolls', () =>
      Number(guard.isRestored),
    );
    return { ...shell, stop: () => shell.stop().then(() => guard.idle()) };
  },
};
