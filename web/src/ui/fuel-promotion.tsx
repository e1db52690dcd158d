import { Box, type BoxProps, Button, Text, Title } from '@mantine/core';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { useNextExpiry } from '@/lib/access';
import { config } from '@/lib/config';
import { useMe } from '@/lib/me';
import { useSellsCourses } from '@/lib/products';
import { site } from '@/lib/site';
import { Flask } from './artwork';
import classes from './banner.module.css';

/** The academy's one advertisement, which nobody sees who has Fuel or a course. */
export function FuelPromotion(props: BoxProps) {
  const me = useMe();
  const [holdsAnything, sellsCourses] = [!!useNextExpiry(), useSellsCourses()];
  const { fuel } = site.brand.words;
  if (!config.payments || !site.features.fuel || me.isLoading || holdsAnything) return null;
  return (
    <Box component="aside" aria-label={fuel} className={classes.dark} {...props}>
      <Flask fill={0.6} size={64} />
      <div className={classes.words}>
        <Title order={2}>{t('Go further with {fuel}', { fuel })}</Title>
        <Text size="sm">
          {sellsCourses
            ? t('Every course that is marked {fuel}, for one payment that never renews by itself.', { fuel })
            : t('Every paid chapter, quiz and slide deck, for one payment that never renews by itself.')}
        </Text>
      </div>
      <Button component={Link} to="/fuel" state={{ refuel: true }} className={classes.action}>
        {t('See the plans')}
      </Button>
    </Box>
  );
}
