import * as z from 'zod';
import { planId, requiredText } from '../../api/fields';
import { sitePicture } from '../../api/staff-fields';
import { renderedFaq, writtenFaq } from '../../text/prose-fields';
import { ADDED_SECTIONS, STANDARD_SECTIONS } from './home-layout';
import { destination } from './link-fields';

const MAX_ADDED_SECTIONS = 12;

const id = z
  .string()
  .regex(/^[\w-]{1,40}$/, 'Not a section id')
  .meta({ examples: ['a1'] });

const base = { id, isHidden: z.boolean().optional() };

const upTo = <Item extends z.ZodType>(max: number, item: Item) =>
  z.array(item).max(max, `There can be ${max} at most`);

const added = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ ...base, kind: z.literal(kind), title: requiredText(60), ...shape });

const banner = z.object({
  picture: sitePicture,
  phonePicture: sitePicture.optional().describe('Used if every banner of the section has one'),
  text: requiredText(200).describe('What the picture says, for those who cannot see it'),
  to: destination.optional(),
});

const person = { name: requiredText(60), detail: requiredText(80).optional(), photo: sitePicture.optional() };

const common = () =>
  [
    added('banners', { items: upTo(6, banner) }),
    added('products', { items: upTo(12, planId).describe('Ids of courses and bundles') }),
    added('tests', {}),
    added('results', { items: upTo(24, z.object({ ...person, result: requiredText(24) })) }),
    added('testimonials', { items: upTo(12, z.object({ ...person, quote: requiredText(400) })) }),
  ] as const;

const section = z.lazy(() =>
  z.discriminatedUnion('kind', [
    z.object({ ...base, kind: z.enum(STANDARD_SECTIONS) }),
    ...common(),
    added('faq', { items: writtenFaq }),
  ]),
);

const addedSection = z.lazy(() =>
  z.discriminatedUnion('kind', [...common(), added('faq', { items: renderedFaq })]),
);

const isDistinct = (values: string[]) => new Set(values).size === values.length;

export const home = z.object({
  sections: z
    .array(section)
    .max(STANDARD_SECTIONS.length + MAX_ADDED_SECTIONS, `You can add ${MAX_ADDED_SECTIONS} sections at most`)
    .refine((sections) => isDistinct(sections.map((each) => each.id)), 'Two sections have the same id')
    .refine(
      (sections) =>
        STANDARD_SECTIONS.every((kind) => sections.filter((each) => each.kind === kind).length === 1),
      'List each standard section once. It can be hidden, but not removed.',
    ),
});

/** The order travels with the site's settings, so that each section can fetch its own data at once. */
export const homeLayout = z
  .array(z.object({ id, kind: z.enum([...STANDARD_SECTIONS, ...ADDED_SECTIONS]) }))
  .describe("The home page's sections in order, less those that are hidden or have no items");

export const addedSections = z.object({ sections: z.array(addedSection) });

export type HomeSection = z.infer<typeof section>;
export type HomeLayout = z.infer<typeof homeLayout>;
export type AddedSection = z.infer<typeof addedSection>;
export type AddedSectionOf<Kind> = Extract<AddedSection, { kind: Kind }>;
