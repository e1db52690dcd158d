import { Box, type BoxProps, Button, Text, Title } from '@mantine/core';
import { Link } from 'react-router-dom';
import { config } from '@/lib/config';
import { useMe } from '@/lib/me';
import { Flask } from './artwork';
import classes from './banner.module.css';

/** The academy's one advertisement, which subscribers never see. */
export function FuelPromotion(props: BoxProps) {
  const me = useMe();
  if (!config.payments || me.isLoading || me.data?.fuel) return null;
  return (
    <Box component="aside" aria-label="Fuel" className={classes.dark} {...props}>
      <Flask fill={0.6} size={64} />
      <div className={classes.words}>
        <Title order={2}>Go further with Fuel</Title>
        <Text size="sm">
          Every paid chapter, quiz and slide deck, for one payment that never renews by itself.
        </Text>
      </div>
      <Button component={Link} to="/fuel" state={{ refuel: true }} className={classes.action}>
        See the plans
      </Button>
    </Box>
  );
}
