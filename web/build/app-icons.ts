import sharp from 'sharp';
import type { Plugin } from 'vite';
import { inPackage } from '#infra/package-root';
import { BRAND_COLOR, ICON_SIZES, iconName } from '#shared/web-manifest';

/**
 * Renders the installed app's icons from the favicon. They fill their square, since a phone applies a mask.
 */
export function appIcons(): Plugin {
  return {
    name: 'app-icons',
    async generateBundle() {
      for (const size of ICON_SIZES) {
        const drawn = sharp(inPackage('web/public/favicon.svg'))
          .resize(size)
          .flatten({ background: BRAND_COLOR });
        this.emitFile({ type: 'asset', fileName: iconName(size), source: await drawn.png().toBuffer() });
      }
    },
  };
}
