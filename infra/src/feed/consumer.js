import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/* An integrator's consumer, for a test to kill. Each line of its file is a page: events and cursor, saved as one. */

const [url = '', file = ''] = process.argv.slice(2);
const headers = { authorization: `Bearer ${process.env.FEED_KEY}` };

const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
const wholeLines = text.slice(0, text.lastIndexOf('\n') + 1);
if (wholeLines !== text) truncateSync(file, Buffer.byteLength(wholeLines));
const lastLine = wholeLines.split('\n').at(-2);
let cursor = lastLine ? JSON.parse(lastLine).nextCursor : '';

for (;;) {
  const response = await fetch(`${url}/v1/feed?cursor=${cursor}&limit=40&waitSeconds=30`, { headers });
  const body = await response.text();
  if (response.status === 503) await sleep(100);
  else if (!response.ok) throw new Error(body);
  else {
    appendFileSync(file, `${body}\n`);
    cursor = JSON.parse(body).nextCursor;
    console.log('saved');
  }
}
