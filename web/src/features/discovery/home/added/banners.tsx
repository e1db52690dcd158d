import { useRef, useState } from 'react';
import type { AddedSectionOf } from '#shared/discovery/site/home';
import { BANNER_SIZES } from '#shared/discovery/site/home-layout';
import { t } from '#shared/text/messages';
import { SiteLink } from '@/ui/site-link';
import classes from './banners.module.css';

const PHONE = '(max-width: 37.49em)';

/** The reader moves them, by touch or by the dots. Nothing moves by itself. */
export function Banners({ title, items, isEager }: AddedSectionOf<'banners'> & { isEager: boolean }) {
  const row = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  // All have one shape, or the row would be as high as its tallest.
  const hasPhonePictures = items.every(({ phonePicture }) => phonePicture);
  return (
    <section aria-label={title}>
      <div
        ref={row}
        className={classes.row}
        data-phone-pictures={hasPhonePictures || undefined}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard has to reach a row that scrolls.
        tabIndex={items.length > 1 ? 0 : undefined}
        onScroll={({ currentTarget }) =>
          setCurrent(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))
        }
      >
        {items.map(({ picture, phonePicture, text, to }, at) => {
          const isFirst = isEager && at === 0;
          const image = (
            <picture key={at}>
              {hasPhonePictures && <source media={PHONE} srcSet={phonePicture} {...BANNER_SIZES.phone} />}
              <img
                loading={isFirst ? 'eager' : 'lazy'}
                fetchPriority={isFirst ? 'high' : undefined}
                src={picture}
                alt={text}
                {...BANNER_SIZES.wide}
              />
            </picture>
          );
          return to ? (
            <SiteLink key={at} to={to}>
              {image}
            </SiteLink>
          ) : (
            image
          );
        })}
      </div>
      {items.length > 1 && (
        <div className={classes.dots}>
          {items.map((_, at) => (
            <button
              key={at}
              type="button"
              aria-label={t('Banner {number} of {count}', { number: at + 1, count: items.length })}
              aria-current={at === current}
              onClick={() => row.current?.scrollTo({ left: at * row.current.clientWidth })}
            />
          ))}
        </div>
      )}
    </section>
  );
}
