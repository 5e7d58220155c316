import { REEL_COUNT } from '../rules/schemas.ts';
import { integerSubject, type TitleTools } from 'banca/sdk/tools';
import { SHIPPED_REEL_SET } from '../rules/shipped.ts';
import { stripsCommand } from './strips-command.ts';

const stripLengths = new Set(SHIPPED_REEL_SET.reels.map((strip) => strip.length));

const tools: TitleTools = {
  commands: [stripsCommand],
  rngSubjects: [...stripLengths].map((length) => integerSubject('cyber-sampa-stop', length, REEL_COUNT)),
};

export default tools;
