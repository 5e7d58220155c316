import { whole } from './figures.ts';

const WIDTH = 30;
const LOGGED_STEPS = 10;

/** A bar that redraws itself on a terminal. In a log it is one line for each tenth. */
export function progressBar(
  out: { isTTY?: boolean; write(text: string): unknown } = process.stderr,
): (done: number, total: number) => void {
  let drawnStep = 0;
  return (done, total) => {
    const step = Math.floor((done / total) * (out.isTTY ? 100 : LOGGED_STEPS));
    if (step === drawnStep) return;
    drawnStep = step;
    const bar = '#'.repeat(Math.floor((done / total) * WIDTH)).padEnd(WIDTH, '.');
    const line = `[${bar}] ${String(Math.floor((done / total) * 100)).padStart(3)}%  ${whole(done)} rounds`;
    out.write(out.isTTY ? `\r${line}${done === total ? '\n' : ''}` : `${line}\n`);
  };
}
