import { ConfigError, secret } from '@banca/runtime/config';
import type { Context, ServiceDefinition } from '@banca/runtime/context';
import { createShell, SHELL_MIGRATIONS } from '@banca/runtime/shell';
import { seedHandler } from './handlers.ts';
import { seedRoutes } from './routes.ts';
import { seeds } from './schema.ts';
import { Vault } from './vault.ts';

/** With the wrong key every roll would be dead-lettered, so the service does not start. */
async function openVault({ db, env }: Context): Promise<Vault> {
  const vault = new Vault(secret(env, 'BANCA_SEED_KEY'));
  const [sample] = await db.read(async ({ orm }) =>
    orm.select().from(seeds).orderBy(seeds.playerId).limit(1),
  );
  try {
    if (sample) vault.open(sample.playerId, sample.sealedSeed);
  } catch {
    throw new ConfigError('BANCA_SEED_KEY is not the key that the stored seeds were sealed with');
  }
  return vault;
}

export const definition: ServiceDefinition = {
  migrations: [SHELL_MIGRATIONS, 'services/seed/migrations'],
  async create(context) {
    const mint = { vault: await openVault(context), randomBytes: context.randomBytes };
    const shell = createShell(context);
    shell.consume(seedHandler(context, mint, shell.metrics));
    seedRoutes(context, mint, shell.route);
    return shell;
  },
};
