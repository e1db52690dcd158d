import { useEffect } from 'react';
import type { Brand } from '#shared/discovery/site/brand';

/** The server writes these tags too. This is for the plain shell, and for an admin who has just saved the brand. */
export function useBrandTags({ color, smallIcon }: Brand) {
  useEffect(() => {
    if (color) document.querySelector('meta[name=theme-color]')?.setAttribute('content', color);
    if (!smallIcon) return;
    for (const link of document.querySelectorAll('link[rel$=icon]')) {
      link.removeAttribute('type');
      link.setAttribute('href', smallIcon);
    }
  }, [color, smallIcon]);
}
