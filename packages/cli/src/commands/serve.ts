import { SERVICES, type ServiceName } from '@banca/contracts/services';
import { Argument, type Command } from 'commander';
import { portNumber } from '../options.ts';
import type { ServeOptions } from '@banca/local/serve';

export function register(program: Command): void {
  program
    .command('serve')
    .description('run one service on the Kafka and PostgreSQL named by KAFKA_BROKERS and DATABASE_URL')
    .addArgument(new Argument('<service>').choices(SERVICES))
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
    .action(async (service: ServiceName, options: ServeOptions) => {
      const [{ serve }, { stopOnSignal }] = await Promise.all([
        import('@banca/local/serve'),
        import('../signals.ts'),
      ]);
      stopOnSignal(await serve(service, process.env, options));
    });
}
