import type { Operator } from '@banca/contracts/operator';
import type { Command } from 'commander';
import { type GatewayOptions, withGatewayOptions } from '../gateway-options.ts';

const LARGEST_SETTINGS_BYTES = 16_384;

async function gateway(): Promise<
  typeof import('@banca/contracts/routes/operators') & typeof import('../gateway-client.ts')
> {
  return {
    ...(await import('@banca/contracts/routes/operators')),
    ...(await import('../gateway-client.ts')),
  };
}

function lineOf({ id, name, currencies, timeZone }: Operator): string {
  return `${id}  ${name}  ${currencies.map(({ code, scale }) => `${code}×${scale}`).join(' ')}  ${timeZone}`;
}

function registerOperators(parent: Command): void {
  withGatewayOptions(parent.command('list', { isDefault: true }))
    .description('list them')
    .action(async (options: GatewayOptions) => {
      const { ADMIN_ROUTES, callGateway, print } = await gateway();
      const reply = await callGateway(options, ADMIN_ROUTES.operators);
      print(options, reply, reply.operators.map(lineOf));
    });
  withGatewayOptions(parent.command('put'))
    .description('add an operator, or change the settings that the file names')
    .argument('<id>')
    .argument('<file>', 'the settings, as JSON')
    .action(async (id: string, file: string, options: GatewayOptions) => {
      const { ADMIN_ROUTES, callGateway, print } = await gateway();
      const { readJsonFile } = await import('@banca/runtime/json-file');
      const body = await readJsonFile(file, LARGEST_SETTINGS_BYTES);
      const saved = await callGateway(options, ADMIN_ROUTES.putOperator, { params: { id }, body });
      print(options, saved, [lineOf(saved)]);
    });
}

function registerKeys(parent: Command): void {
  const command = (name: string): Command => withGatewayOptions(parent.command(name)).argument('<operator>');
  command('list')
    .description("list an operator's keys")
    .action(async (id: string, options: GatewayOptions) => {
      const { ADMIN_ROUTES, callGateway, print } = await gateway();
      const reply = await callGateway(options, ADMIN_ROUTES.keys, { params: { id } });
      const lines = reply.keys.map(
        ({ keyId, role, name, revokedAt }) =>
          `${keyId}  ${role.padEnd(8)}  ${name}${revokedAt ? `  (revoked ${revokedAt})` : ''}`,
      );
      print(options, reply, lines.length > 0 ? lines : [`${id} has no stored key.`]);
    });
  command('create')
    .description('make a key and print it, this once')
    .requiredOption('--name <name>', 'what the operator log will call it')
    .requiredOption('--role <role>', 'platform, support, finance, maths or manager')
    .action(async (id: string, options: GatewayOptions & { name: string; role: string }) => {
      const { ADMIN_ROUTES, callGateway, print } = await gateway();
      const body = { name: options.name, role: options.role };
      const made = await callGateway(options, ADMIN_ROUTES.createKey, { params: { id }, body });
      print(options, made, [made.key]);
    });
  command('revoke')
    .description('revoke a key')
    .argument('<keyId>')
    .action(async (id: string, keyId: string, options: GatewayOptions) => {
      const { ADMIN_ROUTES, callGateway, print } = await gateway();
      await callGateway(options, ADMIN_ROUTES.revokeKey, { params: { id, keyId } });
      print(options, { keyId, revoked: true }, [`${keyId} is revoked.`]);
    });
}

export function register(program: Command): void {
  registerOperators(program.command('operators').description('list, add and change operators'));
  registerKeys(program.command('keys').description("list, make and revoke an operator's keys"));
}
