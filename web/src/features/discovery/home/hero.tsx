import { Button, Title } from '@mantine/core';
import { t } from '#shared/text/messages';
import { site } from '@/lib/site';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { Emblem } from '@/ui/logo';
import classes from './hero.module.css';

const ORBITS = [
  { radius: 20, angle: 200 },
  { radius: 29, angle: 320 },
  { radius: 38, angle: 150 },
];

export function Hero() {
  const { prompt } = useAuthPrompt();
  return (
    <section className={classes.hero}>
      <svg viewBox="-20 -20 80 80" className={classes.art} aria-hidden>
        <Emblem />
        {ORBITS.map(({ radius, angle }) => (
          <g key={radius} transform={`translate(20 20) rotate(${angle})`}>
            <circle r={radius} fill="none" stroke="currentColor" strokeWidth="0.25" />
            {/* Electrons would make an atom of the operator's icon. */}
            {!site.brand.icon && <circle cx={radius} r="1.5" fill="currentColor" />}
          </g>
        ))}
      </svg>
      <div className={classes.words}>
        <Title textWrap="balance">{t(site.brand.tagline ?? site.brand.name)}</Title>
        <p>
          {t('Look through the courses and try what is free. Sign up to keep your progress on any device.')}
        </p>
        <Button variant="white" data-opens-login onClick={() => prompt('signUp')}>
          {t('Sign up free')}
        </Button>
      </div>
    </section>
  );
}
