import {
  IconBrandDiscord,
  IconBrandFacebook,
  IconBrandGooglePlay,
  IconBrandInstagram,
  IconBrandLinkedin,
  IconBrandX,
  IconBrandYoutube,
} from '@tabler/icons-react';
import { msg, t } from '#shared/text/messages';
import { istMonth } from '#shared/time';
import { streamPath, useCatalog } from '@/lib/catalog';
import { config, serverTime } from '@/lib/config';
import { site } from '@/lib/site';
import { Deferred } from '@/ui/deferred';
import { Logo } from '@/ui/logo';
import { SiteLink } from '@/ui/site-link';
import { Tag } from '@/ui/tag';
import { chatLinks } from './chat-links';
import { isOffered, linkNamed, type LinkName, type MenuEntry, ownLinksIn } from './links';
import classes from './footer.module.css';

const PROFILES = [
  ['androidApp', msg('Android app'), IconBrandGooglePlay],
  ['youtube', 'YouTube', IconBrandYoutube],
  ['facebook', 'Facebook', IconBrandFacebook],
  ['twitter', 'Twitter', IconBrandX],
  ['instagram', 'Instagram', IconBrandInstagram],
  ['linkedin', 'LinkedIn', IconBrandLinkedin],
  ['discord', 'Discord', IconBrandDiscord],
] as const;

function Column({ title, links }: { title: string; links: MenuEntry[] }) {
  if (links.length === 0) return null;
  return (
    <nav aria-label={title} className={classes.column}>
      <strong>{title}</strong>
      {links.map(({ to, label, isNew }, at) => (
        <SiteLink key={at} to={to}>
          {label} {isNew && <Tag>{t('New')}</Tag>}
        </SiteLink>
      ))}
    </nav>
  );
}

function Profiles() {
  return (
    <div className={classes.profiles}>
      {PROFILES.filter(([key]) => config.links[key]).map(([key, label, Symbol]) => (
        <a key={key} href={config.links[key]} aria-label={t(label)} target="_blank" rel="noreferrer">
          <Symbol aria-hidden />
        </a>
      ))}
    </div>
  );
}

function Chats() {
  return (
    <div className={classes.chats}>
      {chatLinks().map(({ label, to, icon: Symbol }) => (
        <SiteLink key={label} to={to}>
          <Symbol aria-hidden /> {label}
        </SiteLink>
      ))}
    </div>
  );
}

export function Footer() {
  const streams = useCatalog().data?.streams ?? [];
  const labels: Partial<Record<LinkName, string>> = { support: t('Contact us'), careers: t('Jobs') };
  const linksTo = (...names: LinkName[]) =>
    names
      .map((name) => ({ ...linkNamed(name), ...(labels[name] && { label: labels[name] }) }))
      .filter(isOffered);
  return (
    <footer className={classes.footer}>
      <Deferred>
        <div className={classes.columns}>
          <div className={classes.brand}>
            <Logo />
            {site.brand.tagline && <p>{t(site.brand.tagline)}</p>}
            <Chats />
            <Profiles />
          </div>
          <Column
            title={t('Streams')}
            links={streams.map(({ name }) => ({ label: name, to: streamPath(name) }))}
          />
          <Column
            title={t('Academy')}
            links={linksTo(
              'about',
              'certifications',
              'support',
              'donate',
              'careers',
              'fuel',
              'coins',
              'verify',
            )}
          />
          <Column title={t('More')} links={ownLinksIn('footer')} />
          <Column title={t('Legal')} links={linksTo('terms', 'privacy', 'refunds')} />
        </div>
        <p className={classes.note}>
          <span>
            © {istMonth(serverTime()).slice(0, 4)} {site.brand.name}
          </span>
          <span>{t('Made in India')}</span>
        </p>
      </Deferred>
    </footer>
  );
}
