import type { HomeSection } from '#shared/discovery/site/home';
import { type AddedKind, BANNER_SIZES, type StandardKind } from '#shared/discovery/site/home-layout';
import { pluralize } from '#shared/pluralize';
import { PROSE_HINT } from '#shared/text/prose-limits';
import { LINK_HINT } from '@/features/discovery/site/staff/menus';
import { site } from '@/lib/site';
import type { Field } from '@/ui/staff/forms/fields';

export type Added = Extract<HomeSection, { title: string }>;

const describeStandard = (): Record<StandardKind, [name: string, details: string]> => ({
  welcome: ['Welcome', 'Your tagline and a button to sign up. For visitors only.'],
  latest: ['Latest lectures', 'The newest of all courses.'],
  materials: ['Quizzes & Notes', 'The newest of all courses. For signed-in students only.'],
  streams: ['Courses', 'Every published course, by stream.'],
  certifications: ['Certifications', 'Shown while a course offers one.'],
  faculty: ['Faculties', 'The teachers of the Faculty tab.'],
  fuel: [site.brand.words.fuel, 'Shown while it is on sale, to those who have bought nothing.'],
  app: ['Android app', 'Shown if your configuration links to one.'],
});

const pictureField = (
  name: string,
  label: string,
  size: { width: number; height: number },
  more = '',
): Field => ({
  name,
  label,
  kind: 'picture',
  hint: `It is cropped to ${size.width} by ${size.height} pixels.${more}`,
  ...size,
});

const NAME: Field = { name: 'name', label: 'Name' };
const PHOTO: Field = {
  name: 'photo',
  label: 'Photo',
  kind: 'picture',
  width: 160,
  height: 160,
  optional: true,
};
const detail = (hint: string): Field => ({ name: 'detail', label: 'Detail', hint, optional: true });

interface Kind {
  name: string;
  /** The heading that a new section starts with. */
  title: string;
  hint: string;
  /** What one item is called. */
  noun?: string;
  /** Of an item's form, and the two of them that describe it in a list. */
  form?: { fields: Field[]; summary: [name: string, details: string] };
}

export const ADDED_KINDS: Record<AddedKind, Kind> = {
  banners: {
    name: 'Banners',
    title: 'Banners',
    hint: 'Up to 6 pictures, each with a link.',
    noun: 'banner',
    form: {
      fields: [
        pictureField('picture', 'Picture', BANNER_SIZES.wide),
        {
          ...pictureField(
            'phonePicture',
            'Picture for phones',
            BANNER_SIZES.phone,
            ' Used if every banner has one.',
          ),
          optional: true,
        },
        { name: 'text', label: 'What it says', hint: 'For search engines, and for those who cannot see it.' },
        { name: 'to', label: 'Leads to', hint: LINK_HINT, optional: true },
      ],
      summary: ['text', 'to'],
    },
  },
  products: {
    name: 'Featured courses',
    title: 'Featured courses',
    hint: 'Up to 12 courses and bundles, with their prices.',
    noun: 'course',
  },
  tests: {
    name: 'Upcoming tests',
    title: 'Upcoming tests',
    hint: 'The next 8 scheduled tests, while there are any.',
  },
  results: {
    name: 'Results',
    title: 'Our results',
    hint: "Up to 24 toppers. Ask each student's consent first.",
    noun: 'result',
    form: {
      fields: [
        NAME,
        { name: 'result', label: 'Result', hint: 'Such as AIR 12.' },
        detail('Such as GATE CS 2026.'),
        PHOTO,
      ],
      summary: ['name', 'result'],
    },
  },
  testimonials: {
    name: 'Testimonials',
    title: 'What our students say',
    hint: "Up to 12, in the students' own words.",
    noun: 'testimonial',
    form: {
      fields: [
        NAME,
        { name: 'quote', label: 'What they said', kind: 'long' },
        detail('Such as their course.'),
        PHOTO,
      ],
      summary: ['name', 'quote'],
    },
  },
  faq: {
    name: 'FAQ',
    title: 'Frequently asked questions',
    hint: 'Up to 20 questions with their answers.',
    noun: 'question',
    form: {
      fields: [
        { name: 'question', label: 'Question' },
        { name: 'answer', label: 'Answer', kind: 'long', hint: PROSE_HINT },
      ],
      summary: ['question', 'answer'],
    },
  },
};

export function describeSection(section: HomeSection): [name: string, details: string] {
  if (!('title' in section)) return describeStandard()[section.kind];
  const { noun = '', hint } = ADDED_KINDS[section.kind];
  if (!('items' in section)) return [section.title, hint];
  const { length } = section.items;
  return [section.title, length > 0 ? pluralize(length, noun) : `Not shown until it has a ${noun}.`];
}

export function newSection(kind: AddedKind): Added {
  const section = { id: crypto.randomUUID(), title: ADDED_KINDS[kind].title };
  return kind === 'tests' ? { ...section, kind } : { ...section, kind, items: [] };
}
