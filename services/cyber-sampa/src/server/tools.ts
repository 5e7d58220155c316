import * as referee from '../rules/tickets/referee.ts';
import { REEL_COUNT } from '../rules/schemas.ts';
import { importJson } from 'banca/sdk/sheets';
import { integerSubject, type TitleTools } from 'banca/sdk/tools';
import { readMaths } from '../rules/maths.ts';
import { retune } from '../rules/retune.ts';
import { SHIPPED_REEL_SET } from '../rules/shipped.ts';
import { stripsCommand } from './strips-command.ts';

const stripLengths = new Set(SHIPPED_REEL_SET.reels.map((strip) => strip.length));

const tools: TitleTools = {
  referee,
  commands: [stripsCommand],
  async solve(bytes, { rtp, name }) {
    const maths = readMaths(importJson(bytes).file);
    return retune(maths, rtp, name ?? maths.file.name);
  },
  rngSubjects: [...stripLengths].map((length) => integerSubject('cyber-sampa-stop', length, REEL_COUNT)),
};

export default tools;
