import { servicesOf } from '@banca/contracts/services';
import { aclsOf, DEFAULT_PRINCIPAL } from '@banca/local/acls';
import type { Command } from 'commander';
import { type TitleOptions, titlesOf, withTitleOption } from '../titles/option.ts';

interface Options extends TitleOptions {
  principal: string;
  apply?: true;
  json?: true;
}

export function register(program: Command): void {
  withTitleOption(program.command('acls'))
    .description('list the rights that each service needs in Kafka, under KAFKA_PREFIX')
    .option('--principal <pattern>', "each service's principal", DEFAULT_PRINCIPAL)
    .option('--apply', "also grant them, at KAFKA_BROKERS under an administrator's account")
    .option('--json', 'print JSON')
    .action(async (options: Options) => {
      const acls = aclsOf(
        servicesOf(await titlesOf(options)),
        process.env.KAFKA_PREFIX ?? '',
        options.principal,
      );
      if (options.apply) {
        const [{ createAcls }, { kafkaConfigFromEnv }] = await Promise.all([
          import('@banca/runtime/bus/kafka-acls'),
          import('@banca/runtime/bus/kafka-config'),
        ]);
        await createAcls(kafkaConfigFromEnv(process.env, 'banca-acls'), acls);
      }
      const lines = acls.map(({ principal, operation, resource, name, pattern }) =>
        [principal, operation, resource, name, pattern].join('\t'),
      );
      console.log(options.json ? JSON.stringify(acls, null, 2) : lines.join('\n'));
    });
}
