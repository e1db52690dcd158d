import { Group } from '@mantine/core';
import { useState } from 'react';
import type { Photo } from '#shared/teaching/doubts/fields';
import { t } from '#shared/text/messages';
import { Dialog } from '@/ui/dialog';
import classes from './doubts.module.css';

const SHOWN_SIDE = 260;

export function Photos({ photos }: { photos: Photo[] }) {
  const [enlarged, enlarge] = useState<Photo>();
  if (photos.length === 0) return null;
  return (
    <Group gap="xs" align="start">
      {photos.map((photo, at) => {
        const scale = Math.min(1, SHOWN_SIDE / Math.max(photo.width, photo.height));
        return (
          <button key={photo.path} type="button" className={classes.photo} onClick={() => enlarge(photo)}>
            <img
              src={photo.path}
              alt={t('Attachment {number}', { number: at + 1 })}
              width={Math.round(photo.width * scale)}
              height={Math.round(photo.height * scale)}
            />
          </button>
        );
      })}
      {enlarged && (
        <Dialog title={t('Photo')} fullScreen onClose={() => enlarge(undefined)}>
          <img
            src={enlarged.path}
            alt={t('Enlarged')}
            style={{ display: 'block', maxWidth: '100%', margin: 'auto' }}
          />
        </Dialog>
      )}
    </Group>
  );
}
