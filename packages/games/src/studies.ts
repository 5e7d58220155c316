import { besouroTurboStudy } from './besouro-turbo/study.ts';
import { cyberSampaStudy } from './cyber-sampa/study.ts';
import { flipStudy } from './flip/study.ts';
import type { Study } from './study.ts';

export const STUDIES: readonly Study[] = [flipStudy, cyberSampaStudy, besouroTurboStudy];
