import { planTable } from '../rules/plan.ts';
import { readPrizeTable } from '../rules/prize-table.ts';
import { ROUTES } from '../rules/routes.ts';
import { BALL_COUNT, NUMBER_COUNT } from '../rules/schemas.ts';
import {
  exactPercent,
  integerSubject,
  type PublishCommand,
  type TitleTools,
  wholeNumberIn,
} from 'banca/sdk/tools';
import { Dice } from '../rules/dice.ts';
import { sizeOf } from 'banca/sdk';
import { readMaths } from '../rules/maths.ts';
import { SHIPPED_MATHS, SHIPPED_TABLES } from '../rules/shipped.ts';
import { solveTable } from '../rules/solve.ts';
import { importDraft } from './importer.ts';
import { besouroAudit } from './audit.ts';
import { checkScreensCommand, verifySeriesAt } from './commands.ts';

const publish: PublishCommand<typeof ROUTES.publishTable.gateway> = {
  description: 'publish the prize table that the next series will open from',
  route: ROUTES.publishTable.gateway,
  options: [
    { flags: '--stake-cents <n>', description: 'for this stake alone', parse: wholeNumberIn(1, 10_000_000) },
  ],
  summary: (reply) => [
    `Table    ${reply.tableName}: ${reply.file.rows.length} prizes on ${reply.tickets} tickets`,
    `Version  ${reply.tableVersion}`,
    `RTP      ${exactPercent(reply.rtp)} with every Z-Ball, ${exactPercent(reply.rtpWithoutZBall)} with none`,
    `Stakes   ${reply.stakesCents.join(', ')} centavos, each from its next series, or at once if its series has sold nothing`,
  ],
};

const tools: TitleTools = {
  audit: [besouroAudit],
  commands: [checkScreensCommand],
  publish,
  async solve(bytes, { rtp, name, tickets }) {
    const { file } = await importDraft(bytes);
    return solveTable(readMaths(SHIPPED_MATHS), { ...file, name: name ?? file.name }, rtp, tickets);
  },
  series: {
    plan(file, size) {
      const maths = readMaths(SHIPPED_MATHS);
      return planTable(maths, readPrizeTable(maths, file), size);
    },
    verify: verifySeriesAt,
    check: (options, terminal) => checkScreensCommand.run(options, terminal),
  },
  rngSubjects: [
    integerSubject('besouro-turbo-ticket', sizeOf(SHIPPED_TABLES.production), 1),
    {
      name: 'besouro-turbo-screen',
      range: NUMBER_COUNT,
      perRound: BALL_COUNT,
      scaling(words) {
        const dice = new Dice(words);
        return () => dice.pick(NUMBER_COUNT);
      },
    },
  ],
};

export default tools;
