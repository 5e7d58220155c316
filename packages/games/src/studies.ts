import { besouroTurboStudy } from '@banca/besouro-turbo/rules/study';
import { cyberSampaStudy } from '@banca/cyber-sampa/rules/study';
import { flipStudy } from '@banca/flip/rules/study';
import type { Study } from '@banca/sdk/study';

export const STUDIES: readonly Study[] = [flipStudy, cyberSampaStudy, besouroTurboStudy];
