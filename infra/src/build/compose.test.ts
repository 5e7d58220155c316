import { readFileSync } from 'node:fs';
import { databaseUrlFor } from '@banca/local/provision';
import { newDeploymentSecrets } from '@banca/local/secrets';
import { assetPath } from '@banca/runtime/assets';
import { servicePort } from '@banca/contracts/services';
import { serviceUrls } from '@banca/runtime/config';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { SERVICES, TITLES } from '../system/titles.ts';

const secrets = newDeploymentSecrets(TITLES);
const text = readFileSync(assetPath('docker-compose.yml'), 'utf8');
const { services, networks } = parse(
  text
    .replace('${BANCA_TITLE_KEY:-${BANCA_SERVICE_KEY}}', secrets.BANCA_TITLE_KEY)
    .replace(/\$\{(\w+):\?\}/g, (_, name) => secrets[name]),
  { merge: true },
);
const containersWhere = (holds) => Object.keys(services).filter((name) => holds(services[name]));
const holdersOf = (name) => containersWhere((each) => JSON.stringify(each).includes(secrets[name]));

test('Compose insists on exactly the secrets that banca secrets makes, and has a default for none', () => {
  const insisted = [...text.matchAll(/\$\{(\w+):\?\}/g)].map(([, name]) => name);
  // A deployment with no outside wallet needs no key for one.
  expect(new Set([...insisted, 'BANCA_WALLET_KEY', 'BANCA_TITLE_KEY'])).toEqual(
    new Set(Object.keys(secrets)),
  );
  expect(containersWhere((each) => 'BANCA_WALLET_KEY' in (each.environment ?? {}))).toEqual([
    'wallet',
    'recover',
  ]);
  expect(text.match(/\$\{(?!\w+:\?\})\w+/g)).toEqual([
    '${BANCA_TITLE_KEY',
    '${BANCA_SERVICE_KEY',
    '${BANCA_PUBLISH',
  ]);
});

test.for(SERVICES)(
  '%s has a container, its own role, a health check and the others at their ports',
  (name) => {
    const { command, environment, healthcheck } = services[name];
    expect(command.slice(0, 2)).toEqual(['serve', name]);
    expect(environment.DATABASE_URL).toBe(databaseUrlFor(services.provision.environment, name));
    expect(healthcheck.test.at(-1)).toBe(
      `http://127.0.0.1:${name === 'gateway' ? 8080 : servicePort(name, TITLES)}/readyz`,
    );
    for (const peer of SERVICES)
      expect(serviceUrls(environment, peer, TITLES).map(({ host }) => host)).toEqual([
        `${peer}:${servicePort(peer, TITLES)}`,
      ]);
  },
);

test('a secret goes only to the containers that need it', () => {
  expect(holdersOf('POSTGRES_PASSWORD')).toEqual(['postgres', 'provision', 'recover']);
  expect(holdersOf('BANCA_OPERATOR_KEY')).toEqual(['gateway']);
  expect(holdersOf('BANCA_SEED_KEY')).toEqual(['seed', 'audit', 'recover']);
  expect(holdersOf('BANCA_SERVICE_KEY')).toEqual(['gateway', 'seed', 'wallet']);
  expect(holdersOf('BANCA_WALLET_DB_PASSWORD')).toEqual(['provision', 'wallet', 'recover']);
});

test('the gateway alone can be reached from outside', () => {
  expect(containersWhere((each) => each.ports)).toEqual(['gateway']);
  expect(containersWhere((each) => each.networks?.join() !== 'inside')).toEqual(['gateway', 'wallet']);
  expect(containersWhere((each) => each.networks?.includes('outside'))).toEqual(['gateway']);
  expect(networks.inside.internal).toBe(true);
});
