import { expect, test } from 'vitest';
import { frameFigures } from './trace.ts';

const ORIGIN = 'http://127.0.0.1:8080';
const PAGE = 7;
const REFRESH_US = 1_000_000 / 60;

const start = {
  name: 'TracingStartedInBrowser',
  ph: 'I',
  pid: 1,
  ts: 0,
  args: { data: { frames: [{ processId: PAGE, url: `${ORIGIN}/#/play/flip` }] } },
};

/** A report on one refresh, which ends as the next is due. */
function reported(sequence: number, state: string, pid = PAGE) {
  const event = { name: 'PipelineReporter', pid, id2: { local: '0xa' } };
  const args = { frame_reporter: { frame_sequence: sequence, state: `STATE_${state}` } };
  return [
    { ...event, ph: 'b', ts: sequence * REFRESH_US, args },
    { ...event, ph: 'e', ts: (sequence + 1) * REFRESH_US, args: {} },
  ];
}

test('dropped refreshes lengthen a frame, and a pause, a second report or another process does not', () => {
  const traceEvents = [
    start,
    ...reported(1, 'PRESENTED_ALL'),
    ...reported(2, 'PRESENTED_PARTIAL'),
    ...reported(2, 'DROPPED'),
    ...reported(3, 'DROPPED'),
    ...reported(4, 'DROPPED'),
    ...reported(5, 'PRESENTED_ALL'),
    ...reported(6, 'NO_UPDATE_DESIRED'),
    ...reported(50, 'DROPPED', PAGE + 1),
    ...reported(90, 'PRESENTED_ALL'),
  ];
  expect(frameFigures({ traceEvents }, ORIGIN)).toEqual({
    presented: 4,
    dropped: 2,
    framesPerSecond: 40,
    p50Ms: expect.closeTo(16.67),
    p99Ms: expect.closeTo(50),
    worstMs: expect.closeTo(50),
  });
});

test('a trace without the page, or without frames, gives no figures', () => {
  expect(() => frameFigures({ traceEvents: [start] }, 'http://elsewhere')).toThrow('no page of');
  expect(() => frameFigures({ traceEvents: [start] }, ORIGIN)).toThrow('no frames');
});
