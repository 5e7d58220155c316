import type { Command } from 'commander';
import { type TitleOptions, sourcesOf, withTitleOption } from '../titles/option.ts';
import type { MathOptions } from '@banca/lab/simulate/reports';

export function register(program: Command): void {
  withTitleOption(program.command('math'))
    .description("print a title's exact PAR sheet; exits 1 for maths that could not be put in play")
    .argument('<title>', "the title's id")
    .option('--variant <name>', 'the case, reel set or prize table (default: the first)')
    .option('--file <file>', 'a JSON file of your own in place of the shipped maths, or - for standard input')
    .option('--html <file>', 'also write the sheet as a page')
    .option('--json', 'print JSON')
    .action(async (game: string, options: MathOptions & TitleOptions) => {
      const [{ reportMath }, { judgingMaths }, { loadTitle }] = await Promise.all([
        import('@banca/lab/simulate/reports'),
        import('@banca/lab/simulate/output'),
        import('../titles/load.ts'),
      ]);
      const { study } = await loadTitle(game, sourcesOf(options));
      await judgingMaths(options.json, () => reportMath(study, options));
    });
}
