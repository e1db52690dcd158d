import { useState } from 'react';
import { Link } from 'react-router-dom';
import { daysLeft, DAYS_PER_MONTH } from '#shared/commerce/fuel/rules';
import { serverTime } from '@/lib/config';
import { formatCount, formatCoins } from '@/lib/format';
import { useMe, useUserId } from '@/lib/me';
import { useOffersFuel } from '@/lib/products';
import { useAtLeast } from '@/lib/screen';
import { Coin, Flask } from '@/ui/artwork';
import classes from './header.module.css';

const NEARLY_EMPTY = 0.15;

/** The coin balance and a link to Fuel. The flask drains over a plan's last month. */
export function Wallet() {
  const { data: me } = useMe();
  const [now] = useState(serverTime);
  const [isBeyondPhone, roomForFuel] = [useAtLeast('xs'), useAtLeast('sm')];
  const signedIn = !!useUserId();
  const offersFuel = useOffersFuel();
  const coins = signedIn ? me?.coins : 0;
  const fill = me?.fuel ? Math.min(1, daysLeft(me.fuel, now) / DAYS_PER_MONTH) : 0;
  return (
    <>
      {(isBeyondPhone || signedIn) && (
        <Link
          to="/coins"
          className={`${classes.link} ${classes.coins}`}
          aria-label={coins === undefined ? 'Coins' : formatCoins(coins)}
        >
          <Coin /> {coins === undefined ? '…' : formatCount(coins)}
        </Link>
      )}
      {roomForFuel && (offersFuel || me?.fuel) && (
        <Link to="/fuel" className={classes.link}>
          <Flask fill={Math.max(fill, NEARLY_EMPTY)} /> Fuel
        </Link>
      )}
    </>
  );
}
