import { createTheme, type CSSVariablesResolver, type MantineColorsTuple } from '@mantine/core';
import { BREAKPOINTS } from '@/lib/screen';

const field = { defaultProps: { size: 'md' } };

// Components are named here, never imported, so that none of them joins the first load by way of the theme.
const theme = createTheme({
  primaryColor: 'red',
  // The only shade of red and teal on which white text has enough contrast.
  primaryShade: 9,
  breakpoints: BREAKPOINTS,
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  fontFamily: "system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans', sans-serif",
  headings: {
    fontFamily: 'inherit',
    sizes: {
      h1: { fontSize: 'clamp(1.5rem, 1.25rem + 1.1vw, 2.125rem)', lineHeight: '1.25' },
      h2: { fontSize: 'clamp(1.25rem, 1.15rem + 0.4vw, 1.5rem)', lineHeight: '1.3' },
      h3: { fontSize: '1.0625rem', lineHeight: '1.35' },
    },
  },
  components: {
    ActionIcon: { defaultProps: { size: 44, variant: 'subtle', color: 'gray', radius: 'xl' } },
    Button: { defaultProps: { size: 'md', fz: 'sm', mih: 44 } },
    NativeSelect: field,
    PasswordInput: field,
    TextInput: field,
  },
});

/** With the operator's palette as the primary colour. Red is then left to errors. */
export const themeOf = (palette?: string[]) =>
  palette
    ? { ...theme, primaryColor: 'brand', colors: { brand: palette as unknown as MantineColorsTuple } }
    : theme;

const shades = (colors: Record<string, string>) =>
  Object.fromEntries(Object.entries(colors).map(([name, color]) => [name, `var(--mantine-color-${color})`]));

const darkened = (color: string, percent: number) =>
  `color-mix(in srgb, var(--mantine-color-${color}-9) ${percent}%, black)`;

/** Mixes two shades, for where one is too faint to read and the next looks too like typed text. */
const between = (one: string, other: string) =>
  `color-mix(in srgb, var(--mantine-color-${one}), var(--mantine-color-${other}))`;

/** Mantine lightens the darkest shade on hover, which takes white text below the contrast that it needs. */
const HOVERS = Object.fromEntries(
  ['brand', 'red', 'teal'].map((color) => [`--mantine-color-${color}-filled-hover`, darkened(color, 85)]),
);

const TINTED = ['brand', 'red', 'teal', 'orange', 'blue', 'grape'];

/** On a light page, coloured text on its own tint needs to be darker than the palette's darkest shade. */
const ON_TINTS = Object.fromEntries(
  TINTED.map((color) => [`--mantine-color-${color}-light-color`, darkened(color, 70)]),
);

/** Mantine's tints for a dark page are nearly as strong as a filled button, and its grey one is black. */
const DARK_TINTS = Object.fromEntries(
  [...TINTED, 'gray'].flatMap((color) => {
    const tint = (percent: number) =>
      `color-mix(in srgb, var(--mantine-color-${color}-6) ${percent}%, var(--mantine-color-body))`;
    return [
      [`--mantine-color-${color}-light`, tint(20)],
      [`--mantine-color-${color}-light-hover`, tint(28)],
    ];
  }),
);

/** Our own named colours, and those of Mantine's that fall short of WCAG AA. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    ...HOVERS,
    ...ON_TINTS,
    '--mantine-color-placeholder': between('gray-6', 'gray-7'),
    ...shades({
      '--mantine-color-dimmed': 'gray-7',
      '--mantine-color-error': 'red-9',
      '--color-surface': 'gray-0',
      '--color-line': 'gray-3',
      '--color-control': 'gray-6',
      '--color-done': 'teal-9',
    }),
  },
  dark: {
    ...HOVERS,
    ...DARK_TINTS,
    '--mantine-color-placeholder': between('dark-1', 'dark-2'),
    ...shades({
      // The operator's own colour may be too dark to see on a dark page.
      '--mantine-color-brand-filled': 'brand-8',
      '--mantine-color-body': 'dark-8',
      '--mantine-color-text': 'gray-2',
      '--mantine-color-dimmed': 'dark-1',
      '--mantine-color-error': 'red-4',
      '--color-surface': 'dark-6',
      '--color-line': 'dark-4',
      '--color-control': 'dark-2',
      '--color-done': 'teal-4',
    }),
  },
});
