import { useLocation } from 'react-router-dom';
import { LANGUAGES } from '#catalogues';
import { inLanguage } from '#shared/text/languages';
import { activeLanguage } from '#shared/text/messages';
import { siteOrigin } from '@/lib/rendering';
import { site } from '@/lib/site';
import { largestPoster } from './poster-sizes';

const MAX_DESCRIPTION_LENGTH = 300;

export interface HeadProps {
  /** For the browser's tab, before the academy's name. */
  title?: string;
  /** For search engines and link previews. */
  description?: string;
  /** The canonical path, for a page that is served at several. */
  canonical?: string;
  /** For link previews. The default is the brand's. */
  image?: string;
  /** What the page is about, in schema.org's terms. It gets the page's name, description, address and picture. */
  schema?: { '@type': string; [property: string]: unknown };
}

export const absoluteUrl = (address: string) => new URL(address, siteOrigin()).href;

export const academySchema = () => ({
  '@type': 'EducationalOrganization',
  name: site.brand.name,
  url: absoluteUrl('/'),
});

/** A page's tags for browsers, search engines and messengers. React moves all but the script into the head. */
export function Head({ title, description, canonical, image, schema }: HeadProps) {
  const { pathname } = useLocation();
  const { brand } = site;
  const fullTitle = title ? `${title} | ${brand.name}` : brand.name;
  const summary = Array.from(description || [fullTitle, brand.tagline].filter(Boolean).join('. '))
    .slice(0, MAX_DESCRIPTION_LENGTH)
    .join('');
  const address = siteOrigin() + (canonical ?? pathname);
  const url = inLanguage(address, activeLanguage());
  const picture = absoluteUrl(image ? largestPoster(image) : (brand.preview ?? '/icon-512.png'));
  const preview = {
    type: 'website',
    site_name: brand.name,
    title: title ?? brand.name,
    description: summary,
    url,
    image: picture,
  };
  const data = {
    '@context': 'https://schema.org',
    '@type': 'WebPage',
    name: preview.title,
    description: summary,
    url,
    image: picture,
    ...schema,
  };
  return (
    <>
      <title>{fullTitle}</title>
      <link rel="canonical" href={url} />
      {LANGUAGES.length > 1 &&
        [...LANGUAGES.map(({ code }) => [code, inLanguage(address, code)]), ['x-default', address]].map(
          ([code, href]) => <link key={code} rel="alternate" hrefLang={code} href={href} />,
        )}
      <meta name="description" content={summary} />
      {Object.entries(preview).map(([name, content]) => (
        <meta key={name} property={`og:${name}`} content={content} />
      ))}
      <meta property="twitter:card" content="summary_large_image" />
      {/* "</script>" in a name would end the tag. */}
      <script type="application/ld+json">{JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
    </>
  );
}
