import { nameProblem, normalizeName } from '../../accounts/validation';
import { withLatinDigits } from '../../text/digits';
import { t } from '../../text/messages';
import { INDIA, stateByName } from './states';

export interface Address {
  name: string;
  number: string;
  address: string;
  city: string;
  /** The state's name: one of `INDIAN_STATES` in India, and any text elsewhere. */
  state: string;
  pincode: string;
  /** ISO 3166-1 alpha-2, such as `IN`. */
  country: string;
}

export const MAX_ADDRESS_LENGTH = 200;
export const MAX_PLACE_LENGTH = 60;

const normalizeLine = (text: string) => normalizeName(text.replace(/\p{Cc}/gu, ' '));

export function normalizeAddress(typed: Address): Address {
  const country = typed.country.trim().toUpperCase();
  const inIndia = country === INDIA;
  return {
    name: normalizeName(typed.name),
    number: withLatinDigits(typed.number).replace(/[\s()-]/g, ''),
    address: normalizeLine(typed.address),
    city: normalizeLine(typed.city),
    state: (inIndia && stateByName(typed.state)?.name) || normalizeLine(typed.state),
    pincode: inIndia
      ? withLatinDigits(typed.pincode).replace(/\s/g, '')
      : normalizeLine(typed.pincode).toUpperCase(),
    country,
  };
}

function lineProblem(text: string, whenEmpty: string, longest: number) {
  if (!text) return whenEmpty;
  return text.length > longest ? t('Use at most {count} characters', { count: longest }) : undefined;
}

const unless = (valid: unknown, problem: string) => (valid ? undefined : problem);

/** A message for each field that is wrong, and no key for the others. */
export function addressProblems(typed: Address): Partial<Record<keyof Address, string>> {
  const { name, number, address, city, state, pincode, country } = normalizeAddress(typed);
  const inIndia = country === INDIA;
  // Some countries have no postcodes, and others' are longer than India's.
  const postcode = inIndia ? /^[1-9]\d{5}$/ : /^[A-Z0-9 -]{0,10}$/;
  const problems = {
    name: nameProblem(name),
    number: unless(/^\+?\d{6,15}$/.test(number), t('Enter a valid phone number')),
    country: unless(/^[A-Z]{2}$/.test(country), t('Choose a country')),
    pincode: unless(postcode.test(pincode), t('Enter a valid city pincode')),
    city: lineProblem(city, t('Enter a city'), MAX_PLACE_LENGTH),
    state: inIndia
      ? unless(stateByName(state), t('Choose a state from the list'))
      : lineProblem(state, t('Enter a state'), MAX_PLACE_LENGTH),
    address: lineProblem(address, t('Enter an address'), MAX_ADDRESS_LENGTH),
  };
  return Object.fromEntries(Object.entries(problems).filter(([, problem]) => problem));
}
