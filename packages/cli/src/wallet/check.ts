import { readFileSync } from 'node:fs';
import { checkWallet } from '@banca/casino/check';
import { isCurrency } from '@banca/contracts/currencies';
import { DIALECTS, type DialectName } from '@banca/dialects/dialects';
import { addressFault, createHttpClient } from '@banca/dialects/http';
import { HEX_HMAC_SHA256, type Signer } from '@banca/dialects/signatures';
import { causeOf } from '@banca/runtime/log';
import { print } from '../gateway-client.ts';

export interface CheckOptions {
  dialect: DialectName;
  url: string;
  player: string;
  secret?: string;
  privateKey?: string;
  token?: string;
  expiredToken?: string;
  currency: string;
  game: string;
  stakeCents: number;
  timeoutMs: number;
  json?: true;
}

const MARKS = { passed: 'ok  ', failed: 'FAIL', unchecked: 'skip' } as const;

function signerOf({ dialect, secret, privateKey }: CheckOptions): Signer {
  const { signatures } = DIALECTS[dialect];
  if (signatures === HEX_HMAC_SHA256) {
    if (!secret) throw new Error(`${dialect} needs --secret`);
    return signatures.signer(secret);
  }
  if (!privateKey) throw new Error(`${dialect} needs --private-key`);
  try {
    return signatures.signer(readFileSync(privateKey, 'utf8'));
  } catch (error) {
    throw new Error(`--private-key must be a file with an RSA private key, as PEM: ${causeOf(error)}`);
  }
}

export async function runCheck(options: CheckOptions): Promise<void> {
  const { url, currency, game, token = null } = options;
  const dialect = DIALECTS[options.dialect];
  const fault = addressFault(url);
  if (fault) throw new Error(`--url ${fault}`);
  if (!isCurrency(currency)) throw new Error('--currency must be an ISO 4217 code, such as BRL');
  if (dialect.needsToken && !token) throw new Error(`${options.dialect} needs --token`);
  const sign = signerOf(options);
  const http = createHttpClient();
  const player = { playerId: options.player, currency, game, token };
  const rules = await checkWallet({ ...options, dialect, sign, player, post: http.post }).finally(() =>
    http.close(),
  );

  const broken = rules.filter(({ status }) => status === 'failed').map(({ name }) => name);
  const isWhole = rules.every(({ status }) => status !== 'unchecked');
  const outcome = broken.length > 0 ? 'failed' : isWhole ? 'passed' : 'incomplete';
  const conclusions = {
    passed: 'The wallet keeps every rule.',
    failed: `The wallet breaks these rules: ${broken.join(', ')}.`,
    incomplete: 'The wallet keeps every rule that could be checked.',
  };
  const lines = rules.map(({ status, name, detail }) => `${MARKS[status]}  ${name.padEnd(15)} ${detail}`);
  print(options, { outcome, rules }, [...lines, conclusions[outcome]]);
  process.exitCode = { passed: 0, failed: 1, incomplete: 3 }[outcome];
}
