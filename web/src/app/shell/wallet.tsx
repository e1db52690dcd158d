import { useState } from 'react';
import { Link } from 'react-router-dom';
import { daysLeft, DAYS_PER_MONTH } from '#shared/commerce/fuel/rules';
import { serverTime } from '@/lib/config';
import { formatCount } from '@/lib/format';
import { useMe, useUserId } from '@/lib/me';
import { site } from '@/lib/site';
import { coinsTitle, formatCoins } from '@/lib/words';
import { Coin, Flask } from '@/ui/artwork';
import classes from './header.module.css';

const NEARLY_EMPTY = 0.15;

const LONG_WORD = 6;

/** The coin balance and a link to Fuel. The flask drains over a plan's last month. */
export function Wallet() {
  const { data: me } = useMe();
  const [now] = useState(serverTime);
  const signedIn = !!useUserId();
  const coins = signedIn ? me?.coins : 0;
  const { fuel: word } = site.brand.words;
  const fill = me?.fuel ? Math.min(1, daysLeft(me.fuel, now) / DAYS_PER_MONTH) : 0;
  return (
    <>
      {site.features.coins && (
        <Link
          to="/coins"
          className={`${classes.link} ${signedIn ? classes.coins : 'mantine-visible-from-xs'}`}
          aria-label={coins === undefined ? coinsTitle() : formatCoins(coins)}
        >
          <Coin /> {coins === undefined ? '…' : formatCount(coins)}
        </Link>
      )}
      {(site.features.fuel || me?.fuel) && (
        <Link to="/fuel" aria-label={word} className={`${classes.link} mantine-visible-from-sm`}>
          <Flask fill={Math.max(fill, NEARLY_EMPTY)} />
          <span className={word.length > LONG_WORD ? classes.longWord : undefined}>{word}</span>
        </Link>
      )}
    </>
  );
}
