import { type ServiceName, servicePort, servicesOf } from '../services.ts';
import { codesOf, type TitleContract } from '../title-api.ts';
import { convertSchemas } from './json-schema.ts';
import { operationOf, schemasOf, withTitles } from './operation.ts';
import { gatewayList, type RouteList, serviceList } from './route-lists.ts';
import { documented } from './titles.ts';

const CONVENTIONS =
  'Amounts named `…Cents` are whole centavos. Errors are RFC 9457 problem documents with a stable `code`. ' +
  'Requests with unknown fields are refused; readers must ignore unknown fields, and tolerate new codes, titles and action types.';

function bearer(description: string): object {
  return { type: 'http', scheme: 'bearer', description };
}

interface Heading {
  info: { title: string; description: string; version: string };
  servers: object[];
  securitySchemes: Record<string, object>;
}

function document(
  list: RouteList,
  contracts: readonly TitleContract[],
  { info, servers, securitySchemes }: Heading,
): object {
  const titles = contracts.map(documented);
  const codes = codesOf(titles);
  const entries = Object.entries(list).flatMap(([tag, routes]) =>
    Object.entries(routes).map(([operationId, route]) => ({
      tag,
      operationId,
      route: withTitles(route, titles),
    })),
  );
  const schemas = convertSchemas(
    entries.flatMap(({ route }) => schemasOf(route)),
    titles,
    'draft-2020-12',
  );
  const paths: Record<string, object> = {};
  for (const { tag, operationId, route } of entries) {
    const operation = { operationId, tags: [tag], ...operationOf(route, schemas, codes) };
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operation };
  }
  return {
    openapi: '3.1.0',
    info: { ...info, license: { name: 'MIT', identifier: 'MIT' } },
    servers,
    tags: Object.keys(list).map((name) => ({ name })),
    paths,
    components: { securitySchemes, schemas: schemas.usedBy(paths) },
    'x-status-of-code': Object.fromEntries(Object.entries(codes).map(([code, [status]]) => [code, status])),
  };
}

/** The gateway's public port: the routes for players and for the operator. */
export function gatewayOpenApi(version: string, titles: readonly TitleContract[]): object {
  const others = servicesOf(titles)
    .map((service) => `[${service}](/openapi/${service}.json)`)
    .join(', ');
  return document(gatewayList(titles), titles, {
    info: {
      title: 'Banca',
      version,
      description:
        `Sessions, money, play and administration, through the gateway. ${CONVENTIONS}\n\n` +
        `A platform with a gateway of its own uses [the topics](/asyncapi.json) and the services' own routes: ${others}.`,
    },
    servers: [{ url: '/' }],
    securitySchemes: {
      operatorKey: bearer("The operator's key: BANCA_OPERATOR_KEY, or one of BANCA_OPERATOR_KEYS"),
      session: bearer('The token from POST /v1/sessions'),
    },
  });
}

/** A service's own port. Each has a document to itself, since one path means different things on different ports. */
export function serviceOpenApi(
  service: ServiceName,
  version: string,
  titles: readonly TitleContract[],
): object {
  return document(serviceList(service, titles), titles, {
    info: {
      title: `Banca: the ${service} service`,
      version,
      description: `For a gateway or an administrator, on a private network: the service key may act for any player. ${CONVENTIONS}`,
    },
    servers: [
      {
        url: 'http://{host}:{port}',
        variables: {
          host: { default: '127.0.0.1' },
          port: { default: String(servicePort(service, titles)) },
        },
      },
    ],
    securitySchemes: { serviceKey: bearer('BANCA_SERVICE_KEY') },
  });
}
