import { expect, it } from 'vitest';
import { soundKey } from './sound-key';

it.each([
  'नियम niyam niyama',
  'ऊर्जा urja oorja urjaa',
  'प्रकाश prakash prakaash prakas',
  'गति gati gatee',
  'विद्युत vidyut widyut',
  'चुंबक चुम्बक chumbak chunbak',
  'गुरुत्वाकर्षण gurutvakarshan gurutwakarshan',
  'विज्ञान vigyan vigyaan',
  'समीकरण samikaran sameekaran',
  'भौतिकी bhautiki bhoutiki',
  'त्रिकोणमिति trikonmiti',
  'वृत्त vritt vrit',
  'क्षेत्रफल kshetrafal kshetraphal',
  'संख्याएं sankhyaen sankhyayen',
  'आवेश avesh aavesh',
  'इकाई ikai ikaai',
])('is one for %s', (words) => {
  expect(new Set(words.split(' ').map(soundKey)).size).toBe(1);
});

it('tells other words apart', () => {
  const words = 'गति गीत गेट बल बिल बोल आयन यान'.split(' ');
  expect(new Set(words.map(soundKey)).size).toBe(words.length);
});
