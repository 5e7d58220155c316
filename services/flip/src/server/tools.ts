import * as referee from '../rules/referee.ts';
import { ROUTES } from '../rules/routes.ts';
import { ROLL_COUNT } from '../rules/schemas.ts';
import { exactPercent, integerSubject, type PublishCommand, type TitleTools } from 'banca/sdk/tools';
import { rollsOf } from '../rules/rolls.ts';
import { solveCase } from '../rules/solve.ts';
import { importDraft } from './importer.ts';

const publish: PublishCommand<typeof ROUTES.publishCase.gateway> = {
  description: 'publish a case, or a new version of one',
  route: ROUTES.publishCase.gateway,
  summary: ({ file, mathVersion, rtp }) => [
    `Case     ${file.name}: ${file.items.length} items, for ${file.priceCents} centavos`,
    `Version  ${mathVersion}`,
    `RTP      ${exactPercent(rtp)}`,
  ],
};

const tools: TitleTools = {
  referee,
  publish,
  async solve(bytes, { rtp, name }) {
    const { file } = await importDraft(bytes);
    return solveCase({ ...file, name: name ?? file.name }, rtp);
  },
  rngSubjects: [integerSubject('flip-roll', ROLL_COUNT, 1)],
  rolls(serverSeed, clientSeed, nonce) {
    const { roll, flipRoll } = rollsOf(serverSeed, clientSeed, nonce);
    return { roll, flipRoll };
  },
};

export default tools;
