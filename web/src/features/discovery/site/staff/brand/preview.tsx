import { DEFAULT_THEME, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconMenu2, IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { CSSProperties } from 'react';
import type { Brand } from '#shared/discovery/site/brand';
import { describeBrand } from '#shared/discovery/site/describe-brand';
import type { SavedBrand } from '#shared/discovery/site/saved-brand';
import { Logo } from '@/ui/logo';
import { Panel } from '@/ui/staff/panel';
import { drawArtwork } from './draw-artwork';
import classes from './brand.module.css';

const TYPING_PAUSE_MS = 200;

function useArtwork(brand: SavedBrand) {
  const [settled] = useDebouncedValue(JSON.stringify(brand), TYPING_PAUSE_MS);
  return useQuery({
    queryKey: ['brand-artwork', settled],
    async queryFn() {
      const drawn = await drawArtwork(JSON.parse(settled) as SavedBrand);
      return { icon: drawn?.smallIcon.toDataURL(), preview: drawn?.preview.toDataURL('image/jpeg') };
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
  }).data;
}

function Phone({ brand, scheme }: { brand: Brand; scheme: 'light' | 'dark' }) {
  const palette = brand.palette ?? DEFAULT_THEME.colors.red;
  const isDark = scheme === 'dark';
  const colors = {
    '--mantine-primary-color-filled': palette[isDark && brand.palette ? 8 : 9],
    '--link': palette[isDark ? 4 : 9],
  };
  return (
    <figure
      aria-label={`The ${scheme} theme`}
      data-mantine-color-scheme={scheme}
      className={classes.phone}
      style={colors as CSSProperties}
    >
      <div className={classes.bar}>
        <IconMenu2 aria-hidden />
        <Logo brand={brand} />
        <IconSearch aria-hidden />
      </div>
      <div className={classes.body}>
        <span className={classes.button}>Get {brand.words.fuel}</span>
        <span className={classes.link}>See the courses</span>
      </div>
    </figure>
  );
}

export function BrandPreview({ edited }: { edited: SavedBrand }) {
  const { icon, preview } = useArtwork(edited) ?? {};
  const brand = { ...describeBrand(edited), smallIcon: icon };
  return (
    <div className={classes.preview}>
      <Panel title="Preview">
        <Phone brand={brand} scheme="light" />
        <Phone brand={brand} scheme="dark" />
        {brand.color !== edited.color && (
          <Text size="sm" c="dimmed">
            Buttons and links use a darker shade of your colour, {brand.color}, so that their text can be
            read.
          </Text>
        )}
        {preview && (
          <div className={classes.artwork}>
            <figure>
              <img src={icon} alt="" />
              <figcaption>App icon</figcaption>
            </figure>
            <figure>
              <img src={preview} alt="" />
              <figcaption>A shared link</figcaption>
            </figure>
          </div>
        )}
      </Panel>
    </div>
  );
}
