import { Alert, Skeleton } from '@mantine/core';
import type { SavedBrand } from '#shared/discovery/site/saved-brand';
import { capitalize, DEFAULT_WORDS, type Words } from '#shared/discovery/site/words';
import { invalidInput } from '@/lib/api-error';
import { Loaded } from '@/ui/loaded';
import type { Field } from '@/ui/staff/forms/fields';
import { FieldsForm } from '@/ui/staff/forms/fields-form';
import { ColorInput, DarkLogoInput, IconInput, LogoInput, readColor } from './inputs';
import { BrandPreview } from './preview';
import { saveBrand, useBrand } from './queries';
import classes from './brand.module.css';

type Typed = Partial<Omit<SavedBrand, 'words' | 'artwork'> & Words>;

const OWN = { kind: 'own', optional: true } as const;

const FIELDS: Field[] = [
  { name: 'name', label: 'Name', hint: 'Up to 40 characters.' },
  { name: 'tagline', label: 'Tagline', optional: true },
  { ...OWN, name: 'color', label: 'Colour', hint: 'For buttons, links and banners.', Input: ColorInput },
  {
    ...OWN,
    name: 'logo',
    label: 'Logo',
    hint: 'PNG, JPEG, WebP or SVG. A wide one stands in place of the name.',
    Input: LogoInput,
  },
  {
    ...OWN,
    name: 'darkLogo',
    label: 'Logo for the dark theme',
    hint: 'Without it, the logo is shown on white.',
    Input: DarkLogoInput,
  },
  {
    ...OWN,
    name: 'icon',
    label: 'Icon',
    hint: 'For the app, posters and certificates. Without it, your initial is used.',
    Input: IconInput,
  },
  {
    name: 'fuel',
    label: 'Name of the subscription',
    hint: 'As in “Get Fuel”: Pass, Plus or Prime, for example.',
  },
  { name: 'coin', label: 'Word for one coin' },
  { name: 'coins', label: 'Word for several coins' },
];

const filled = (text?: string) => text?.trim() || undefined;

const toBrand = (typed: Typed): SavedBrand => ({
  name: typed.name?.trim() ?? '',
  tagline: filled(typed.tagline),
  color: readColor(typed.color),
  logo: filled(typed.logo),
  darkLogo: filled(typed.darkLogo),
  icon: filled(typed.icon),
  words: {
    fuel: capitalize(filled(typed.fuel) ?? DEFAULT_WORDS.fuel),
    coin: filled(typed.coin) ?? DEFAULT_WORDS.coin,
    coins: filled(typed.coins) ?? DEFAULT_WORDS.coins,
  },
});

async function save(typed: Typed, revision: number) {
  if (typed.color && !readColor(typed.color)) throw invalidInput('color: Use a colour such as #1c5fd4');
  await saveBrand(toBrand(typed), revision);
}

export function BrandTab() {
  return (
    <Loaded query={useBrand()} what="the brand" skeleton={<Skeleton h={560} />}>
      {({ brand, configuredName }) => (
        <div className={classes.editor}>
          {brand.name !== configuredName && (
            <Alert color="orange" mb="sm" title={`Sign-up mail is still sent by “${configuredName}”`}>
              That sender is fixed at a deploy, as is the name in text messages under DLT. Set brand.name in
              academy.config.json too.
            </Alert>
          )}
          <FieldsForm<Typed>
            fields={FIELDS}
            initial={{ ...brand, ...brand.words }}
            renderNote={(typed) => <BrandPreview edited={toBrand(typed)} />}
            save={(typed) => save(typed, brand.revision)}
          />
        </div>
      )}
    </Loaded>
  );
}
