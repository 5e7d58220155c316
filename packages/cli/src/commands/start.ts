import { resolve } from 'node:path';
import type { Command } from 'commander';
import { portNumber } from '../options.ts';
import { type TitleOptions, titlesOf, withTitleOption } from '../titles/option.ts';

interface Options extends TitleOptions {
  host: string;
  port: number;
  data: string;
  kafka?: true;
}

interface Running {
  url: string;
  operatorKey: string;
  stop(): Promise<void>;
}

async function startAll(options: Options, dataDir: string): Promise<Running> {
  const { host, port, kafka } = options;
  const place = { dataDir, host, port, env: process.env, titles: await titlesOf(options) };
  if (!kafka) return (await import('@banca/local/sandbox')).startSandbox(place);
  return (await import('@banca/local/cluster')).startCluster({ ...place, revive: true });
}

export function register(program: Command): void {
  withTitleOption(program.command('start'))
    .description('run everything: a sandbox in one process, or with --kafka one process per service')
    .option(
      '--kafka',
      'use Apache Kafka and PostgreSQL: those of KAFKA_BROKERS and DATABASE_URL, else local ones',
    )
    .option('--host <host>', 'address to listen on', '127.0.0.1')
    .option('--port <port>', 'port to listen on', portNumber, 8080)
    .option('--data <dir>', 'folder for data, secrets and logs', '.banca')
    .action(async (options: Options) => {
      const dataDir = resolve(options.data);
      const { stopOnSignal } = await import('../signals.ts');
      const running = await startAll(options, dataDir);
      stopOnSignal(() => running.stop());
      console.log(`Banca is ready at ${running.url}`);
      console.log(`Back office: ${running.url}/back-office`);
      console.log(`API reference: ${running.url}/docs`);
      console.log(
        `Operator key: ${process.env.BANCA_OPERATOR_KEY ? 'as set in BANCA_OPERATOR_KEY' : running.operatorKey}`,
      );
      console.log(`Data and logs: ${dataDir}`);
    });
}
