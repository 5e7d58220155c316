import { randomBytes } from 'node:crypto';
import { ROOT_CONTEXT, type SpanContext, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { parseTraceParent } from '@opentelemetry/core';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { BasicTracerProvider, BatchSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { LRUCache } from 'lru-cache';
import { VERSION } from './assets.ts';
import type { BusRecord } from './bus/bus.ts';
import type { Tracer } from './tracer.ts';

const KINDS = { server: SpanKind.SERVER, consumer: SpanKind.CONSUMER, client: SpanKind.CLIENT };
const ROUND_ID = /"roundId":"([0-9a-f-]{36})"/;

/**
 * A trace's id is its round's. So a message sent again after a restart, or by a gateway that traces nothing, still
 * joins the round's trace, and every service samples the same rounds.
 */
export function createTracer(service: string, endpoint: URL): Tracer {
  let traceId = '';
  const exporter = new OTLPTraceExporter({ url: `${endpoint.href.replace(/\/$/, '')}/v1/traces` });
  const provider = new BasicTracerProvider({
    resource: resourceFromAttributes({ 'service.name': `banca-${service}`, 'service.version': VERSION }),
    idGenerator: { generateTraceId: () => traceId, generateSpanId: () => randomBytes(8).toString('hex') },
    spanProcessors: [new BatchSpanProcessor(exporter)],
  });
  const tracer = provider.getTracer('banca');
  const latest = new LRUCache<string, SpanContext>({ max: 50_000 });

  function withParent(record: BusRecord): BusRecord {
    const span = latest.get(ROUND_ID.exec(record.value.toString())?.[1] ?? '');
    if (!span) return record;
    const traceparent = `00-${span.traceId}-${span.spanId}-0${span.traceFlags}`;
    return { ...record, headers: { ...record.headers, traceparent } };
  }

  return {
    start(name, { kind, roundId, game, headers }) {
      traceId = roundId.replaceAll('-', '');
      const parent = headers ? parseTraceParent(headers.traceparent ?? '') : latest.get(roundId);
      // No player and no amount: the wins would tell what is left in a live series.
      const attributes = { 'banca.round_id': roundId, 'banca.game': game };
      const span = tracer.startSpan(
        name,
        { kind: KINDS[kind], attributes },
        parent?.traceId === traceId ? trace.setSpanContext(ROOT_CONTEXT, parent) : ROOT_CONTEXT,
      );
      latest.set(roundId, span.spanContext());
      return {
        end(cause) {
          if (cause) span.setStatus({ code: SpanStatusCode.ERROR, message: cause });
          span.end();
        },
      };
    },
    propagating: (bus) => ({ ...bus, publish: (records) => bus.publish(records.map(withParent)) }),
    // A collector that is away must not fail a service's stop.
    stop: () => provider.shutdown().catch(() => {}),
  };
}
