import type { ListedMaths } from '@banca/contracts/maths';
import { MATHS_ROUTES } from '@banca/contracts/routes/maths';
import { callGateway } from './gateway-client.ts';
import type { GatewayOptions } from './gateway-options.ts';

/** One of the operator's versions: by its name, by the start of its name, or by the variant that is on sale. */
export async function liveMaths(options: GatewayOptions, game: string, name: string): Promise<ListedMaths> {
  const { versions } = await callGateway(options, MATHS_ROUTES.listMaths, { params: { game } });
  const found = versions.filter(({ variant, mathVersion, status }) =>
    name.includes('@') ? mathVersion.startsWith(name) : variant === name && status === 'on_sale',
  );
  const [first] = found;
  if (first && found.every(({ mathVersion }) => mathVersion === first.mathVersion)) return first;
  const names = new Set((first ? found : versions).map(({ mathVersion }) => mathVersion));
  throw new Error(
    `"${name}" names ${first ? 'several versions' : 'no version'}; choose one of ${[...names].join(', ')}`,
  );
}
