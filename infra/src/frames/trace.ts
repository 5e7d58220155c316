import { z } from 'zod';

/** The compositor's verdict on every frame, and the event that names the page's process. */
export const CATEGORIES = [
  '-*',
  'disabled-by-default-devtools.timeline.frame',
  'disabled-by-default-devtools.timeline',
];

const traceFile = z.object({
  traceEvents: z.array(
    z.object({
      name: z.string(),
      ph: z.string(),
      pid: z.number(),
      ts: z.number(),
      id2: z.object({ local: z.string().optional() }).optional(),
      args: z.unknown().optional(),
    }),
  ),
});
type TraceEvent = z.infer<typeof traceFile>['traceEvents'][number];

const started = z.object({
  data: z.object({ frames: z.array(z.object({ processId: z.number(), url: z.string() })) }),
});
const report = z.object({ frame_reporter: z.object({ frame_sequence: z.number(), state: z.string() }) });

/** One refresh of the screen. */
interface Refresh {
  dueMs: number;
  presentedMs: number | null;
  dropped: boolean;
}

export interface FrameFigures {
  presented: number;
  /** Refreshes that had something new to show, and showed nothing. */
  dropped: number;
  framesPerSecond: number;
  p50Ms: number;
  p99Ms: number;
  worstMs: number;
}

/** Chromium's own interface has renderers too, whose frames are not the page's. */
function processOf(events: readonly TraceEvent[], origin: string): number {
  const start = events.find(({ name }) => name === 'TracingStartedInBrowser');
  const frame = started.safeParse(start?.args).data?.data.frames.find(({ url }) => url.startsWith(origin));
  if (!frame) throw new Error(`the trace has no page of ${origin}`);
  return frame.processId;
}

/** A refresh may have two reports, one for the compositor's thread and one for the page's. */
function refreshesIn(events: readonly TraceEvent[]): Refresh[] {
  const open = new Map<string | undefined, TraceEvent>();
  const refreshes = new Map<number, Refresh>();
  for (const event of events) {
    const begin = open.get(event.id2?.local);
    if (event.ph === 'b') open.set(event.id2?.local, event);
    if (event.ph !== 'e' || !begin) continue;
    const { frame_sequence: sequence, state } = report.parse(begin.args).frame_reporter;
    const refresh = refreshes.get(sequence) ?? { dueMs: begin.ts / 1000, presentedMs: null, dropped: false };
    if (state.startsWith('STATE_PRESENTED')) refresh.presentedMs ??= event.ts / 1000;
    if (state === 'STATE_DROPPED') refresh.dropped = true;
    refreshes.set(sequence, refresh);
  }
  return [...refreshes.values()].toSorted((a, b) => a.dueMs - b.dueMs);
}

const REFRESH_MS = 1000 / 60;

/** A frame's time runs from the frame before it. Where nothing moved in between, it runs from when it was due. */
export function frameFigures(trace: unknown, origin: string): FrameFigures {
  const events = traceFile.parse(trace).traceEvents;
  const page = processOf(events, origin);
  const wanted = refreshesIn(
    events.filter(({ name, pid }) => name === 'PipelineReporter' && pid === page),
  ).filter(({ presentedMs, dropped }) => presentedMs !== null || dropped);
  const times: number[] = [];
  let lastDueMs = -Infinity;
  let sinceMs = 0;
  for (const { dueMs, presentedMs } of wanted) {
    if (dueMs - lastDueMs > 1.5 * REFRESH_MS) sinceMs = dueMs;
    lastDueMs = dueMs;
    if (presentedMs === null || presentedMs <= sinceMs) continue;
    times.push(presentedMs - sinceMs);
    sinceMs = presentedMs;
  }
  if (times.length === 0) throw new Error('the trace has no frames');
  times.sort((a, b) => a - b);
  const at = (share: number): number => times[Math.ceil(share * times.length) - 1] ?? 0;
  return {
    presented: times.length,
    dropped: wanted.length - times.length,
    framesPerSecond: (60 * times.length) / wanted.length,
    p50Ms: at(0.5),
    p99Ms: at(0.99),
    worstMs: at(1),
  };
}
