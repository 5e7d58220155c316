// Renders the chart, and holds it to what the services declare. It needs Helm, so it is no part of `npm test`.
import assert from 'node:assert/strict';
import { servicePort } from '@banca/contracts/services';
import { ensureTool, runProgram } from '@banca/local/tools';
import { assetPath } from '@banca/runtime/assets';
import { serviceUrls } from '@banca/runtime/config';
import { parseAllDocuments } from 'yaml';
import { z } from 'zod';
import { SERVICES, TITLES } from '../system/titles.ts';

const resource = z.object({ kind: z.string(), metadata: z.object({ name: z.string() }), spec: z.unknown() });
const probe = z.object({ httpGet: z.object({ path: z.string(), port: z.literal('own') }) });
const container = z.object({
  args: z.array(z.string()),
  env: z.array(z.object({ name: z.string(), value: z.string() })),
  envFrom: z.unknown(),
  livenessProbe: probe,
  readinessProbe: probe,
});
const deployment = z.object({ template: z.object({ spec: z.object({ containers: z.tuple([container]) }) }) });

const helm = await ensureTool('helm');
const chart = assetPath('infra/helm/banca');
const example = ['--values', assetPath('infra/helm/example-values.yaml')];
await runProgram(helm, ['lint', '--strict', chart, ...example]);
await assert.rejects(
  runProgram(helm, ['template', 'banca', chart, '--set', 'networkPolicy.enabled=false']),
  /image:/,
);

const rendered = parseAllDocuments(await runProgram(helm, ['template', 'banca', chart, ...example])).map(
  (each) => resource.parse(each.toJS()),
);
const specOf = (kind: string, service: string): unknown =>
  rendered.find((each) => each.kind === kind && each.metadata.name === `banca-${service}`)?.spec;

assert.equal(rendered.length, 4 * SERVICES.length + 1);
assert.ok(specOf('Job', 'provision'));
for (const service of SERVICES) {
  const [own] = deployment.parse(specOf('Deployment', service)).template.spec.containers;
  assert.deepEqual([own.args[1], own.args.at(-1)], [service, String(servicePort(service, TITLES))]);
  assert.deepEqual(
    [own.livenessProbe.httpGet.path, own.readinessProbe.httpGet.path],
    ['/healthz', '/readyz'],
  );
  assert.deepEqual(own.envFrom, [{ secretRef: { name: `banca-${service}` } }]);
  const env = Object.fromEntries(own.env.map(({ name, value }) => [name, value]));
  assert.equal(env.BANCA_MAX_WAITING_REQUESTS, service === 'gateway' ? '5000' : undefined);
  for (const peer of SERVICES)
    assert.equal(serviceUrls(env, peer, TITLES)[0]?.host, `banca-${peer}:${servicePort(peer, TITLES)}`);
  assert.ok(specOf('Service', service) && specOf('PodDisruptionBudget', service));
  const policy = JSON.stringify(specOf('NetworkPolicy', service));
  assert.equal(policy.includes('"port":8080'), service === 'gateway');
  assert.equal(policy.includes('"port":443'), service === 'wallet');
}
console.log(`The chart renders ${rendered.length} resources, which agree with the services.`);
