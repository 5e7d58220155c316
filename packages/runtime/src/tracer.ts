import type { Bus, RecordHeaders } from './bus/bus.ts';

export interface RoundSpan {
  /** With a cause, the span is marked as failed. */
  end(cause?: string): void;
}

export interface SpanOptions {
  kind: 'server' | 'consumer' | 'client';
  roundId: string;
  game: string;
  /** Of the record that set the work off. Without them, the parent is this service's latest span of the round. */
  headers?: RecordHeaders;
}

/** Follows rounds through a service. A context has one only while traces are on, so they cost nothing when off. */
export interface Tracer {
  start(name: string, options: SpanOptions): RoundSpan;
  /** The same bus, whose records name their round's latest span. */
  propagating(bus: Bus): Bus;
  /** Sends the spans that are left. */
  stop(): Promise<void>;
}
