import { Store } from '@banca/sdk/ui/store';

/** The operator's origins, in a framed page. No message goes to any other, and none is taken from one. */
export const hostOrigins = new Store<readonly string[]>([]);
export const paused = new Store(false);
/** What the operator's page does itself, so that the button only sends its event. */
export const delegated = new Store({ cashier: false, exit: false });

type HostEvent = 'ready' | 'roundStarted' | 'roundEnded' | 'balance' | 'cashier' | 'exit' | 'sessionEnded';

/** The browser delivers a message only if the framing page is of the origin named. */
export function tell(event: HostEvent, facts: object = {}): void {
  const origins = new Set(hostOrigins.get());
  // Where the browser names the framing page, that spares a console error for each other origin.
  const framer = location.ancestorOrigins?.[0] ?? '';
  for (const origin of origins.has(framer) ? [framer] : origins)
    parent.postMessage({ type: `banca.${event}`, ...facts }, origin);
}
