import type { Command } from 'commander';
import type { FileOptions } from '../maths-files.ts';
import { withMathsOptions } from '../maths-options.ts';
import { type TitleOptions, sourcesOf, withTitleOption } from '../titles/option.ts';
import type { MathOptions } from '@banca/lab/simulate/reports';

export function register(program: Command): void {
  withMathsOptions(withTitleOption(program.command('math')))
    .description("print a title's exact PAR sheet; exits 1 for maths that could not be put in play")
    .argument('<title>', "the title's id")
    .option('--html <file>', 'also write the sheet as a page')
    .action(async (game: string, options: MathOptions & TitleOptions & FileOptions) => {
      const [{ reportMath }, { judgingMaths }, { loadTitle }, { filesOf }] = await Promise.all([
        import('@banca/lab/simulate/reports'),
        import('@banca/lab/simulate/output'),
        import('../titles/load.ts'),
        import('../maths-files.ts'),
      ]);
      const title = await loadTitle(game, sourcesOf(options));
      await judgingMaths(options.json, () => reportMath(title.study, () => filesOf(title, options), options));
    });
}
