import type { PrizeTableFile } from './schemas.ts';
import production90 from '../../maths/besouro-turbo-table-production-90.json' with { type: 'json' };
import production97 from '../../maths/besouro-turbo-table-production-97.json' with { type: 'json' };
import sandbox90 from '../../maths/besouro-turbo-table-sandbox-90.json' with { type: 'json' };
import sandbox97 from '../../maths/besouro-turbo-table-sandbox-97.json' with { type: 'json' };
import production from '../../maths/besouro-turbo-table-production.json' with { type: 'json' };
import sandbox from '../../maths/besouro-turbo-table-sandbox.json' with { type: 'json' };
import maths from '../../maths/besouro-turbo.json' with { type: 'json' };

export const SHIPPED_MATHS: unknown = maths;
export const SHIPPED_TABLES = { production, sandbox } as const;

export const PROFILES: Record<number, Record<string, PrizeTableFile>> = {
  0.9: { production: production90, sandbox: sandbox90 },
  0.97: { production: production97, sandbox: sandbox97 },
};
