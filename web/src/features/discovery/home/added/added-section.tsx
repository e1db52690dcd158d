import { Title } from '@mantine/core';
import { byKind } from '#shared/by-kind';
import type { AddedSection as Content } from '#shared/discovery/site/home';
import { FaqList } from '@/ui/faq-list';
import { Banners } from './banners';
import { FeaturedProducts } from './featured-products';
import { Results, Testimonials } from './people';
import { UpcomingTests } from './upcoming-tests';

/** `isEager` marks the page's first banners. */
export default function AddedSection({ section, isEager }: { section: Content; isEager: boolean }) {
  return byKind(section, {
    banners: (banners) => <Banners {...banners} isEager={isEager} />,
    products: ({ title, items }) => <FeaturedProducts title={title} ids={items} />,
    tests: ({ title }) => <UpcomingTests title={title} />,
    results: (results) => <Results {...results} />,
    testimonials: (testimonials) => <Testimonials {...testimonials} />,
    faq: ({ title, items }) => (
      <section aria-label={title}>
        <Title order={2} mb="xs">
          {title}
        </Title>
        <FaqList entries={items} />
      </section>
    ),
  });
}
