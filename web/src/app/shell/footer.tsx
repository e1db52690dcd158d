import {
  IconBrandDiscord,
  IconBrandFacebook,
  IconBrandGooglePlay,
  IconBrandInstagram,
  IconBrandLinkedin,
  IconBrandX,
  IconBrandYoutube,
} from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { streamPath, useCatalog } from '@/lib/catalog';
import { config } from '@/lib/config';
import { useOffersFuel } from '@/lib/products';
import { site } from '@/lib/site';
import { Deferred } from '@/ui/deferred';
import { Logo } from '@/ui/logo';
import { Tag } from '@/ui/tag';
import { LINKS, type SiteLink } from './links';
import classes from './footer.module.css';

const PROFILES = [
  ['androidApp', 'Android app', IconBrandGooglePlay],
  ['youtube', 'YouTube', IconBrandYoutube],
  ['facebook', 'Facebook', IconBrandFacebook],
  ['twitter', 'Twitter', IconBrandX],
  ['instagram', 'Instagram', IconBrandInstagram],
  ['linkedin', 'LinkedIn', IconBrandLinkedin],
  ['discord', 'Discord', IconBrandDiscord],
] as const;

const YEAR = new Date().getFullYear();

function Column({ title, links }: { title: string; links: SiteLink[] }) {
  if (links.length === 0) return null;
  return (
    <nav aria-label={title} className={classes.column}>
      <strong>{title}</strong>
      {links.map(({ to, label, isNew }) => (
        <Link key={to} to={to}>
          {label} {isNew && <Tag>New</Tag>}
        </Link>
      ))}
    </nav>
  );
}

function Profiles() {
  return (
    <div className={classes.profiles}>
      {PROFILES.filter(([key]) => config.links[key]).map(([key, label, Symbol]) => (
        <a key={key} href={config.links[key]} aria-label={label} target="_blank" rel="noreferrer">
          <Symbol aria-hidden />
        </a>
      ))}
    </div>
  );
}

export function Footer() {
  const streams = useCatalog().data?.streams ?? [];
  const { about, certifications, support, donate, careers, fuel, coins, verify, terms, privacy } = LINKS;
  const offersFuel = useOffersFuel();
  const academy = [
    about,
    certifications,
    { ...support, label: 'Contact us' },
    ...(config.donate ? [donate] : []),
    { ...careers, label: 'Jobs' },
    ...(offersFuel ? [fuel] : []),
  ];
  return (
    <footer className={classes.footer}>
      <Deferred>
        <div className={classes.columns}>
          <div className={classes.brand}>
            <Logo />
            {site.brand.tagline && <p>{site.brand.tagline}</p>}
            <Profiles />
          </div>
          <Column
            title="Streams"
            links={streams.map(({ name }) => ({ label: name, to: streamPath(name) }))}
          />
          <Column title="Academy" links={[...academy, coins, verify]} />
          <Column title="Legal" links={[terms, privacy, LINKS.refunds]} />
        </div>
        <p className={classes.note}>
          <span>
            © {YEAR} {site.brand.name}
          </span>
          <span>Made in India</span>
        </p>
      </Deferred>
    </footer>
  );
}
