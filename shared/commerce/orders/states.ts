export const INDIA = 'IN';

/** India's states and union territories by their GST codes. */
export const INDIAN_STATES: Record<string, string> = {
  '01': 'Jammu and Kashmir',
  '02': 'Himachal Pradesh',
  '03': 'Punjab',
  '04': 'Chandigarh',
  '05': 'Uttarakhand',
  '06': 'Haryana',
  '07': 'Delhi',
  '08': 'Rajasthan',
  '09': 'Uttar Pradesh',
  '10': 'Bihar',
  '11': 'Sikkim',
  '12': 'Arunachal Pradesh',
  '13': 'Nagaland',
  '14': 'Manipur',
  '15': 'Mizoram',
  '16': 'Tripura',
  '17': 'Meghalaya',
  '18': 'Assam',
  '19': 'West Bengal',
  '20': 'Jharkhand',
  '21': 'Odisha',
  '22': 'Chhattisgarh',
  '23': 'Madhya Pradesh',
  '24': 'Gujarat',
  '26': 'Dadra and Nagar Haveli and Daman and Diu',
  '27': 'Maharashtra',
  '29': 'Karnataka',
  '30': 'Goa',
  '31': 'Lakshadweep',
  '32': 'Kerala',
  '33': 'Tamil Nadu',
  '34': 'Puducherry',
  '35': 'Andaman and Nicobar Islands',
  '36': 'Telangana',
  '37': 'Andhra Pradesh',
  '38': 'Ladakh',
  '97': 'Other Territory',
};

const OTHER_NAMES = {
  Orissa: '21',
  Pondicherry: '34',
  Uttaranchal: '05',
  'NCT of Delhi': '07',
  'New Delhi': '07',
  'Daman and Diu': '26',
  'Dadra and Nagar Haveli': '26',
  UP: '09',
};

/** A GST place of supply. */
export interface PlaceOfSupply {
  code: string;
  name: string;
}

export const ABROAD: PlaceOfSupply = { code: '96', name: 'Other Countries' };

export function stateByCode(code: string): PlaceOfSupply | undefined {
  const name = INDIAN_STATES[code];
  return name ? { code, name } : undefined;
}

const normalizeStateName = (name: string) => name.toLowerCase().replaceAll('&', 'and').replace(/[\s.]/g, '');

/** Case-insensitive, and accepts former names. */
export function stateByName(typed: string) {
  const names = [
    ...Object.entries(INDIAN_STATES).map(([code, name]) => [name, code] as const),
    ...Object.entries(OTHER_NAMES),
  ];
  const found = names.find(([name]) => normalizeStateName(name) === normalizeStateName(typed));
  return found && stateByCode(found[1]);
}
