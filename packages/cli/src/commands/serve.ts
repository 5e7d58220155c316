import { isPlatformService, PLATFORM_PORTS, type ServiceName } from '@banca/contracts/services';
import type { LoadedTitle } from '@banca/sdk/definition';
import type { Command } from 'commander';
import { portNumber } from '../options.ts';
import type { ServeOptions } from '@banca/local/serve';
import { SHIPPED_IDS } from '../shipped.ts';
import { sourcesOf, type TitleOptions, titlesOf, withTitleOption } from '../titles/option.ts';

const BUILT_IN = [...Object.keys(PLATFORM_PORTS), ...SHIPPED_IDS];

/** A process loads only what its service needs: every title for the gateway, and its own for a title. */
async function titlesFor(service: ServiceName, options: TitleOptions): Promise<LoadedTitle[]> {
  if (isPlatformService(service)) return service === 'gateway' ? titlesOf(options) : [];
  const { loadTitle, loadTitles } = await import('../titles/load.ts');
  if (BUILT_IN.includes(service)) return [await loadTitle(service)];
  const outside = await loadTitles(sourcesOf(options), []);
  const own = outside.filter(({ id }) => id === service);
  if (own.length > 0) return own;
  const known = [...BUILT_IN, ...outside.map(({ id }) => id)].join(', ');
  throw new Error(`there is no service "${service}": choose one of ${known}, or add its title with --title`);
}

export function register(program: Command): void {
  withTitleOption(program.command('serve'))
    .description('run one service on the Kafka and PostgreSQL named by KAFKA_BROKERS and DATABASE_URL')
    .argument('<service>', `${BUILT_IN.join(', ')}, or the id of a title of your own`)
    .option('--host <host>', 'address to listen on', '127.0.0.1')
    .option(
      '--port <port>',
      'port to listen on (default: 8080 for the gateway, 8091 and up for the others)',
      portNumber,
    )
    .option('--service-host <host>', "the gateway's address for metrics and service routes (default: --host)")
    .option(
      '--service-port <port>',
      "the gateway's port for metrics and service routes (default: 8090)",
      portNumber,
    )
    .action(async (service: ServiceName, options: ServeOptions & TitleOptions) => {
      const [{ serve }, { stopOnSignal }] = await Promise.all([
        import('@banca/local/serve'),
        import('../signals.ts'),
      ]);
      stopOnSignal(await serve(service, process.env, await titlesFor(service, options), options));
    });
}
