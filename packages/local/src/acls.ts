import { isPlatformService, type ServiceName } from '@banca/contracts/services';
import { DEAD_LETTER_TOPIC, TOPICS } from '@banca/contracts/topics';
import type { Acl } from '@banca/runtime/bus/kafka-acls';

export const DEFAULT_PRINCIPAL = 'User:banca-{service}';

type Right = [Acl['operation'], Acl['resource'], name: string, pattern?: Acl['pattern']];

function groupRights(service: ServiceName): Right[] {
  // Each gateway has a group of its own, which it deletes as it stops.
  if (service === 'gateway')
    return (['Read', 'Delete'] as const).map((operation) => [
      operation,
      'group',
      'banca-gateway-',
      'prefixed',
    ]);
  const groups = service === 'seed' ? ['banca-seed', 'banca-seed-mark'] : [`banca-${service}`];
  return groups.map((group) => ['Read', 'group', group]);
}

/** Each topic declares who sends it and who reads it. */
function topicRights(service: ServiceName): Right[] {
  const role = isPlatformService(service) ? service : 'title';
  return Object.entries(TOPICS).flatMap(([topic, { from, to }]): Right[] => [
    ...(to === role ? [['Read', 'topic', topic] satisfies Right] : []),
    ...(from === role ? [['Write', 'topic', topic] satisfies Right] : []),
  ]);
}

/** All that the services need of Kafka. `{service}` in `principal` stands for each one's name. */
export function aclsOf(
  services: readonly ServiceName[],
  prefix: string,
  principal = DEFAULT_PRINCIPAL,
): Acl[] {
  if (!/^\w+:.*\{service\}/.test(principal))
    throw new Error(`the principal must have a type and {service} in it, as in ${DEFAULT_PRINCIPAL}`);
  return services.flatMap((service) =>
    [
      ...topicRights(service),
      ['Write', 'topic', DEAD_LETTER_TOPIC] satisfies Right,
      ...groupRights(service),
    ].map(([operation, resource, name, pattern = 'literal']: Right) => ({
      principal: principal.replaceAll('{service}', service),
      operation,
      resource,
      name: prefix + name,
      pattern,
    })),
  );
}
