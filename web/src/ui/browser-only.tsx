import type { ReactNode } from 'react';
import { useIsHydrated } from '@/lib/rendering';

/** For what the server leaves out of a page. */
export const BrowserOnly = ({ children }: { children: ReactNode }) => useIsHydrated() && children;
