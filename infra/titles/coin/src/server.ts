import { Refused, refuse } from 'banca/sdk';
import type { Host, TitleServer } from 'banca/sdk/server';
import type { CoinTypes } from './rules.ts';
import { ROUTES } from './routes.ts';

export default function createServer(host: Host<CoinTypes>): TitleServer<CoinTypes> {
  host.route(ROUTES.tosses.service, async ({ storage }) => {
    const [count] = await storage.read((reader) =>
      reader.query<{ tosses: number }>('select count(*)::int as tosses from tosses'),
    );
    if (!count?.tosses) throw new Refused(refuse('NOT_FOUND', 'no coin was tossed yet'));
    return count;
  });
  return {
    async draw(writer, rounds) {
      await writer.query('insert into tosses select unnest($1::uuid[])', [
        rounds.map(({ roundId }) => roundId),
      ]);
      return [];
    },
  };
}
