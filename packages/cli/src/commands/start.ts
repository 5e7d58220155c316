import { resolve } from 'node:path';
import type { Command } from 'commander';
import { portNumber } from '../options.ts';

interface Options {
  host: string;
  port: number;
  data: string;
  kafka?: true;
}

export function register(program: Command): void {
  program
    .command('start')
    .description('run everything: a sandbox in one process, or with --kafka one process per service')
    .option(
      '--kafka',
      'use Apache Kafka and PostgreSQL: those of KAFKA_BROKERS and DATABASE_URL, else local ones',
    )
    .option('--host <host>', 'address to listen on', '127.0.0.1')
    .option('--port <port>', 'port to listen on', portNumber, 8080)
    .option('--data <dir>', 'folder for data, secrets and logs', '.banca')
    .action(async ({ host, port, data }: Options) => {
      const dataDir = resolve(data);
      const { stopOnSignal } = await import('../signals.ts');
      const { startSandbox } = await import('../sandbox.ts');
      const running = await startSandbox({ dataDir, host, port, env: process.env });
      stopOnSignal(() => running.stop());
      console.log(`Banca is ready at ${running.url}`);
      console.log(
        `Operator key: ${process.env.BANCA_OPERATOR_KEY ? 'as set in BANCA_OPERATOR_KEY' : running.operatorKey}`,
      );
      console.log(`Data and logs: ${dataDir}`);
    });
}
