import { IconMaximize, IconMinimize } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { t } from '#shared/text/messages';
import { PLAYER_FRAME_ID } from './playback';
import classes from './player.module.css';

/** An iPhone's own full screen shows the bare video, without its watermark. This fills the window instead. */
export function FillWindowButton() {
  const [isFilling, setFilling] = useState(false);
  useEffect(() => {
    const frame = document.getElementById(PLAYER_FRAME_ID);
    frame?.toggleAttribute('data-fills-window', isFilling);
    return () => frame?.removeAttribute('data-fills-window');
  }, [isFilling]);

  const Symbol = isFilling ? IconMinimize : IconMaximize;
  return (
    <button
      type="button"
      className={classes.choice}
      aria-label={t('Full screen')}
      aria-pressed={isFilling}
      onClick={() => setFilling(!isFilling)}
    >
      <Symbol display="block" style={{ margin: 'auto' }} aria-hidden />
    </button>
  );
}
