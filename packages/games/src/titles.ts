import { besouroTurbo } from './besouro-turbo/title.ts';
import { cyberSampa } from './cyber-sampa/title.ts';
import { flip } from './flip/title.ts';
import type { Title } from './title.ts';

export const TITLES: readonly Title[] = [flip, cyberSampa, besouroTurbo];
