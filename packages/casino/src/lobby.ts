import { decimalText } from '@banca/contracts/currencies';
import type { FastifyInstance } from 'fastify';
import type { Casino, SeenCall } from './casino.ts';
import { launchAt } from './server.ts';
import { writeStatement } from './statement.ts';

export interface Lobby {
  bancaUrl: string;
  games: readonly { game: string; name: string }[];
  account: { playerId: string; currency: string };
}

const TOP_UP_CENTS = 10_000;

const STYLE = `
  * { box-sizing: border-box }
  body { margin: 0; font: 15px/1.4 system-ui, sans-serif; background: #11151c; color: #e8ecf2 }
  main { display: grid; grid-template-columns: minmax(0, 1fr) 400px; gap: 16px; padding: 16px; height: 100vh }
  section { display: flex; flex-direction: column; gap: 12px; min-height: 0 }
  h1, h2, p { margin: 0 } h1 { font-size: 20px } h2 { font-size: 15px } p, td:first-child { color: #a5b0c0 }
  form { display: flex; flex-wrap: wrap; gap: 8px; align-items: center }
  button { font: inherit; padding: 8px 14px; border: 0; border-radius: 6px; background: #f2c14e; cursor: pointer }
  a { color: #f2c14e } output { font-size: 26px; font-weight: 600 }
  iframe { flex: 1; min-height: 480px; border: 1px solid #2b3443; border-radius: 8px }
  .calls { overflow: auto } table { width: 100%; border-collapse: collapse; font-size: 13px }
  td { padding: 4px 6px; border-top: 1px solid #2b3443 } td:nth-child(3) { text-align: right }
  @media (max-width: 900px) { main { grid-template-columns: 1fr; height: auto } }`;

const SCRIPT = `
  async function show() {
    const { balance, calls } = await (await fetch('/state')).json();
    document.querySelector('output').textContent = balance;
    const body = document.querySelector('tbody');
    body.replaceChildren();
    for (const cells of calls) {
      const row = body.insertRow();
      for (const text of cells) row.insertCell().textContent = text;
    }
  }
  document.querySelector('#top-up').onclick = () => fetch('/top-up', { method: 'POST' }).then(show);
  setInterval(show, 700);
  show();`;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function page({ dialect }: Casino, { games, account }: Lobby): string {
  const buttons = games.map(
    ({ game, name }) => `<button formaction="/play/${escaped(game)}">${escaped(name)}</button>`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Demo casino</title><link rel="icon" href="data:,"><style>${STYLE}</style>
<main>
  <section>
    <h1>Demo casino</h1>
    <p>This page keeps the money. Choose a game: the casino signs a ${dialect} launch call, and Banca then calls its wallet for each bet and win.</p>
    <form method="post" target="game">${buttons.join('')}<label><input type="checkbox" name="demo"> Play money</label></form>
    <iframe name="game" title="The game"></iframe>
  </section>
  <section>
    <h2>${escaped(account.playerId)}'s balance at the casino</h2>
    <form><output></output><button type="button" id="top-up">Add ${decimalText(TOP_UP_CENTS, account.currency)}</button></form>
    <h2>Calls from Banca, newest first</h2>
    <div class="calls"><table><tbody></tbody></table></div>
    <p><a href="/statement.csv">The casino's statement</a>, for <code>banca reconcile</code></p>
  </section>
</main><script>${SCRIPT}</script></html>`;
}

function cellsOf({ at, order, fault, result }: SeenCall, currency: string): string[] {
  const verdict = result && (result.refusal?.replaceAll('_', ' ') ?? 'done');
  const trouble = fault && `fault: ${fault.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}`;
  const amount = order.type === 'bet' || order.type === 'win' ? decimalText(order.amountCents, currency) : '';
  return [
    new Date(at).toLocaleTimeString('en-GB'),
    order.type,
    amount,
    [verdict, trouble].filter(Boolean).join('; '),
  ];
}

/** The demo casino's pages, for one player. */
export function lobbyRoutes(server: FastifyInstance, casino: Casino, lobby: Lobby): void {
  const { playerId, currency } = lobby.account;
  server.get('/', (_request, reply) => reply.type('text/html; charset=utf-8').send(page(casino, lobby)));
  server.get('/state', () => ({
    balance: `${decimalText(casino.books.balance(playerId, currency), currency)} ${currency}`,
    calls: casino.calls.map((call) => cellsOf(call, currency)).reverse(),
  }));
  server.get('/statement.csv', (_request, reply) =>
    reply.type('text/csv').send(writeStatement(casino.books)),
  );
  server.post('/top-up', () => ({ balanceCents: casino.books.deposit(playerId, currency, TOP_UP_CENTS) }));
  server.post<{ Params: { game: string }; Body?: Buffer }>('/play/:game', async (request, reply) => {
    const isDemo = new URLSearchParams(request.body?.toString()).has('demo');
    const language = request.headers['accept-language']?.startsWith('pt') ? 'pt' : 'en';
    const place = { game: request.params.game, language, lobbyUrl: `http://${request.host}/` };
    return reply.redirect(
      await launchAt(lobby.bancaUrl, casino.launchCall(place, isDemo ? undefined : lobby.account)),
      303,
    );
  });
}
