import { msg } from '#shared/text/messages';
import { lazyPart } from '@/ui/lazy-part';

const loadCalculator = () => import('./calculator');

export const Calculator = lazyPart(msg('the calculator'), loadCalculator);

/** The connection may be gone by the time that the calculator is opened. */
export const preloadCalculator = () => void loadCalculator().catch(() => undefined);
