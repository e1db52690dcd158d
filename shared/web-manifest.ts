import type { Brand } from './discovery/site/brand';

export const ICON_SIZES = [192, 512];

export const iconName = (size: number) => `icon-${size}.png`;

export const BRAND_COLOR = '#c92a2a';

/** What a browser needs to install the academy. */
export const webManifest = (brand: Brand) => ({
  id: '/',
  name: brand.name,
  description: brand.tagline,
  scope: '/',
  start_url: '/',
  display: 'standalone',
  theme_color: brand.color ?? BRAND_COLOR,
  background_color: '#ffffff',
  icons: ICON_SIZES.flatMap((size) =>
    ['any', 'maskable'].map((purpose) => ({
      src: (size === 512 ? brand.icon : brand.smallIcon) ?? `/${iconName(size)}`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  ),
  shortcuts: [
    { name: 'Revise', url: '/revise' },
    { name: 'Downloads', url: '/downloads' },
  ],
});
