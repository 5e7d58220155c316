import type { Permission } from '@banca/contracts/permissions';
import { MATHS_ROUTES } from '@banca/contracts/routes/maths';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { ADMIN_ROUTES } from '@banca/contracts/routes/operators';
import { OUTSIDE_WALLET_ROUTES } from '@banca/contracts/routes/outside-wallet';
import type { Translated } from '@banca/sdk/ui/i18n/locale';
import type { ComponentType } from 'react';
import type { Identity } from './access.ts';
import { FindScreen } from './find.tsx';
import { LogScreen } from './log/screen.tsx';
import { KeysScreen } from './operators/keys.tsx';
import { OperatorScreen, OperatorsScreen } from './operators/screens.tsx';
import { OwedScreen } from './owed.tsx';
import { PlayerScreen } from './player.tsx';
import { CATALOGUE_NAME, CatalogueScreen } from './maths/catalogue.tsx';
import { PublishScreen } from './maths/publish.tsx';
import { ReportScreen } from './report.tsx';
import { RoundScreen } from './round.tsx';
import { StatementScreen } from './statement.tsx';
import { SwitchesScreen } from './switches.tsx';
import { TERMS } from './text.ts';
import { UpkeepScreen } from './upkeep.tsx';

export interface ScreenEntry {
  /** It is at `#/page`, or `#/page/id`. */
  page: string;
  View: ComponentType<{ id: string }>;
  /** The route that it cannot do without. */
  needs: { permission: Permission };
  /** For a screen that only some operators have a use for. */
  when?: (identity: Identity) => boolean;
  /** Its name in the menu or, for a screen about one id, the page of the menu that it belongs under. */
  menu: Translated | string;
  /** Listed apart from the day's work, and behind one link until an operator has been added. */
  isSetup?: true;
}

function named(screen: keyof typeof TERMS.en.screens): Translated {
  return { en: TERMS.en.screens[screen], 'pt-BR': TERMS['pt-BR'].screens[screen] };
}

/** In the menu's order. A key starts on the first that it may open. */
export const SCREENS: readonly ScreenEntry[] = [
  { page: 'find', View: FindScreen, needs: OPERATOR_ROUTES.playerFile, menu: named('find') },
  { page: 'round', View: RoundScreen, needs: OPERATOR_ROUTES.roundFile, menu: 'find' },
  { page: 'player', View: PlayerScreen, needs: OPERATOR_ROUTES.playerFile, menu: 'find' },
  { page: 'statement', View: StatementScreen, needs: OPERATOR_ROUTES.statement, menu: 'find' },
  { page: 'report', View: ReportScreen, needs: OPERATOR_ROUTES.dailyReport, menu: named('report') },
  {
    page: 'owed',
    View: OwedScreen,
    needs: OUTSIDE_WALLET_ROUTES.owed,
    when: ({ operator }) => operator.wallet.kind !== 'ledger',
    menu: named('owed'),
  },
  { page: 'switches', View: SwitchesScreen, needs: OPERATOR_ROUTES.switchAll, menu: named('switches') },
  { page: 'catalogue', View: CatalogueScreen, needs: MATHS_ROUTES.listMaths, menu: CATALOGUE_NAME },
  { page: 'publish', View: PublishScreen, needs: MATHS_ROUTES.publishMaths, menu: named('publish') },
  { page: 'upkeep', View: UpkeepScreen, needs: OPERATOR_ROUTES.stuckRounds, menu: named('upkeep') },
  { page: 'log', View: LogScreen, needs: OPERATOR_ROUTES.operatorLog, menu: named('log') },
  { page: 'keys', View: KeysScreen, needs: ADMIN_ROUTES.keys, menu: named('keys'), isSetup: true },
  {
    page: 'operators',
    View: OperatorsScreen,
    needs: ADMIN_ROUTES.operators,
    menu: named('operators'),
    isSetup: true,
  },
  { page: 'operator', View: OperatorScreen, needs: ADMIN_ROUTES.putOperator, menu: 'operators' },
];

export function isOpenTo(identity: Identity, { needs, when }: ScreenEntry): boolean {
  return identity.permissions.includes(needs.permission) && (when?.(identity) ?? true);
}
